import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { SqlDriverAdapter } from '@prisma/driver-adapter-utils';
import { InputError } from '../../input-error.ts';
import { type Claims, clientOptions, type Database } from '../database.ts';
import { PrismaClient } from '../generated/sqlite/client.ts';
import { type Migration, migrationScript, pendingMigrations, shippedMigrations } from '../migrations.ts';
import { sql } from '../sql.ts';
import { SharedConnection } from './connection.ts';
import { fileFault } from './faults.ts';
import { PreparingLibSql } from './prepared.ts';

/** A SQLite file has one process. */
const UNCONTESTED: Claims = { take: async () => true, release: async () => {} };

/** Awaited before a file that holds data is migrated, with the name of the first migration. If it throws, none is. */
export type Safeguard = (migration: string) => Promise<void>;

/** Opens the file, which is created if need be and brought up to date. */
export async function openSqlite(
  file: string,
  migrations = shippedMigrations(),
  safeguard?: Safeguard,
): Promise<Database> {
  const driver = await connect(file);
  try {
    await driver.executeScript('PRAGMA busy_timeout = 5000');
    const pending = pendingMigrations(migrations, await appliedMigrations(driver), file);
    if (pending[0] && pending.length < migrations.length) await safeguard?.(pending[0].name);
    await driver.executeScript('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
    await driver.executeScript('PRAGMA secure_delete = ON');
    for (const migration of pending) await migrate(driver, migration);
    // What was deleted before then still lies in free pages. Rewriting needs room, for want of which the bot must not stop.
    if (pending.length < migrations.length && pending.some(({ name }) => name.endsWith('_trace_users')))
      await driver.executeScript('VACUUM').catch(() => {});
  } catch (error) {
    await driver.dispose();
    const fault = fileFault(error);
    throw fault ? new InputError(`The file ${file} ${fault.words}.`, { cause: error }) : error;
  }

  const connection = new SharedConnection(driver, file);
  const client = new PrismaClient(clientOptions(connection));
  await client.$connect();
  return { location: file, client, connection, claims: UNCONTESTED };
}

async function connect(file: string): Promise<SqlDriverAdapter> {
  try {
    mkdirSync(dirname(file), { recursive: true });
    // The write-ahead log is a second file beside the first.
    accessSync(dirname(file), constants.W_OK);
    if (existsSync(file)) accessSync(file, constants.W_OK);
    return await new PreparingLibSql(file).connect();
  } catch (cause) {
    throw new InputError(`A database cannot be kept at ${file}: it must be a writable file in a writable folder.`, {
      cause,
    });
  }
}

/** Writes nothing, even to a database that has no history yet. */
async function appliedMigrations(driver: SqlDriverAdapter): Promise<string[]> {
  const history = await driver.queryRaw(sql`SELECT 1 FROM sqlite_master WHERE name = '_prisma_migrations'`);
  if (history.rows.length === 0) return [];
  const { rows } = await driver.queryRaw(sql`SELECT "migration_name" FROM "_prisma_migrations"`);
  return rows.map(([name]) => String(name));
}

async function migrate(driver: SqlDriverAdapter, migration: Migration): Promise<void> {
  // Rebuilding a table drops the old one, which would delete its children if foreign keys were on.
  // The migration's own pragma is too late, since it does nothing inside a transaction.
  await driver.executeScript('PRAGMA foreign_keys = OFF');
  try {
    await driver.executeScript(migrationScript('sqlite', migration));
  } finally {
    await driver.executeScript('PRAGMA foreign_keys = ON');
  }
}
