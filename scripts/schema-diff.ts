// `prisma migrate diff` needs a native engine that is downloaded on first use. This runs the WASM build instead.
import { readFile } from 'node:fs/promises';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { bindMigrationAwareSqlAdapterFactory, type SqlDriverAdapter } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import { MIGRATIONS_FOLDER, type Migration } from '../src/store/migrations.ts';

const wasm = await readFile(new URL('schema_engine_bg.wasm', import.meta.resolve('@prisma/schema-engine-wasm')));
const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': bindings });
bindings.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

/** The engine passes a whole migration as one query, of which the adapter would silently run only the first statement. */
async function scratchDatabase(): Promise<SqlDriverAdapter> {
  const driver = await new PrismaLibSql({ url: ':memory:' }).connect();
  const executeOne = driver.executeRaw.bind(driver);
  driver.executeRaw = async (query) => {
    if (query.args.length > 0) return executeOne(query);
    await driver.executeScript(query.sql);
    return 0;
  };
  return driver;
}

/** The SQL that takes a database from the migrations to the schema, or nothing if they agree. */
export async function schemaDiff(migrations: Migration[], schema: string): Promise<string | undefined> {
  const databases = bindMigrationAwareSqlAdapterFactory({
    provider: 'sqlite',
    adapterName: '@prisma/adapter-libsql',
    connect: scratchDatabase,
    connectToShadowDb: scratchDatabase,
  });
  const engine = await bindings.SchemaEngine.new({ datamodels: [['schema.prisma', schema]] }, () => {}, databases);
  const { exitCode, stdout } = await engine.diff({
    from: {
      tag: 'migrations',
      baseDir: MIGRATIONS_FOLDER,
      lockfile: { path: 'migration_lock.toml', content: 'provider = "sqlite"' },
      shadowDbInitScript: '',
      migrationDirectories: migrations.map(({ name, script }) => ({
        path: name,
        migrationFile: { path: 'migration.sql', content: { tag: 'ok', value: script } },
      })),
    },
    to: { tag: 'schemaDatamodel', files: [{ path: 'schema.prisma', content: schema }] },
    filters: { externalTables: [], externalEnums: [] },
    script: true,
    exitCode: true,
  });
  return exitCode === 0 ? undefined : stdout;
}
