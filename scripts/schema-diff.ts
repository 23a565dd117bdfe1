// `prisma migrate diff` needs a native engine that is downloaded on first use. This runs the WASM build instead.
import { readFile } from 'node:fs/promises';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory, type SqlDriverAdapter } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import { Pool, types } from 'pg';
import { MIGRATIONS_FOLDERS, type Migration } from '../src/store/migrations.ts';

const wasm = await readFile(new URL('schema_engine_bg.wasm', import.meta.resolve('@prisma/schema-engine-wasm')));
const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': bindings });
bindings.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

/** The engine passes a whole migration as one query, of which the adapter would silently run only the first statement. */
async function scratchSqlite(): Promise<SqlDriverAdapter> {
  const driver = await new PrismaLibSql({ url: ':memory:' }).connect();
  const executeOne = driver.executeRaw.bind(driver);
  driver.executeRaw = async (query) => {
    if (query.args.length > 0) return executeOne(query);
    await driver.executeScript(query.sql);
    return 0;
  };
  return driver;
}

/** The adapter cannot read the system catalogue's own string types, so they are passed off as text and arrays of text. */
async function introspectable(url: string): Promise<SqlDriverAdapter> {
  const AS_TEXT: Record<number, number> = { 18: types.builtins.TEXT, 19: types.builtins.TEXT, 1002: 1009, 1003: 1009 };
  const pool = new Pool({ connectionString: url, max: 1, allowExitOnIdle: true }).on('error', () => {});
  const query = pool.query.bind(pool);
  pool.query = (async (config: string) => {
    const result = await query(config);
    for (const field of result.fields) field.dataTypeID = AS_TEXT[field.dataTypeID] ?? field.dataTypeID;
    return result;
  }) as typeof query;
  return new PrismaPg(pool, { disposeExternalPool: true }).connect();
}

function written(schema: string): bindings.DiffTarget {
  return { tag: 'schemaDatamodel', files: [{ path: 'schema.prisma', content: schema }] };
}

/** The SQL that takes a database to the schema, or nothing if it is there already. */
async function diff(
  from: bindings.DiffTarget,
  schema: string,
  database: SqlDriverAdapter,
): Promise<string | undefined> {
  const { provider, adapterName } = database;
  const factory = { provider, adapterName, connect: async () => database, connectToShadowDb: scratchSqlite };
  const datamodels: [string, string][] = [['schema.prisma', schema]];
  const engine = await bindings.SchemaEngine.new(
    { datamodels },
    () => {},
    bindMigrationAwareSqlAdapterFactory(factory),
  );
  const filters = { externalTables: [], externalEnums: [] };
  const { exitCode, stdout } = await engine.diff({ from, to: written(schema), filters, script: true, exitCode: true });
  await database.dispose();
  return exitCode === 0 ? undefined : stdout;
}

/** From one schema to another, which needs no server. */
export async function schemaChange(from: string, to: string): Promise<string | undefined> {
  return diff(written(from), to, await scratchSqlite());
}

export async function sqliteDrift(migrations: Migration[], schema: string): Promise<string | undefined> {
  const from: bindings.DiffTarget = {
    tag: 'migrations',
    baseDir: MIGRATIONS_FOLDERS.sqlite,
    lockfile: { path: 'migration_lock.toml', content: 'provider = "sqlite"' },
    shadowDbInitScript: '',
    migrationDirectories: migrations.map(({ name, script }) => ({
      path: name,
      migrationFile: { path: 'migration.sql', content: { tag: 'ok', value: script } },
    })),
  };
  return diff(from, schema, await scratchSqlite());
}

/** From a database that has been migrated. */
export async function postgresDrift(url: string, schema: string): Promise<string | undefined> {
  const files = [{ path: 'schema.prisma', content: schema }];
  return diff({ tag: 'schemaDatasource', configDir: '.', files }, schema, await introspectable(url));
}
