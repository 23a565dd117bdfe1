import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { isDriverAdapterError, type SqlDriverAdapter } from '@prisma/driver-adapter-utils';
import { InputError } from '../input-error.ts';
import { SharedConnection } from './connection.ts';
import { PrismaClient } from './generated/client.ts';
import { appliedMigrations, applyMigration, type Migration, shippedMigrations } from './migrations.ts';

export interface Database {
  client: PrismaClient;
  /** The driver adapter that the client runs on. */
  connection: SharedConnection;
}

/** SQLite's result codes for faults that the host can put right. */
const FILE_FAULTS: Record<string, string> = {
  8: 'is read-only',
  11: 'is damaged',
  13: 'is on a full disk',
  26: 'is not a SQLite database',
};

/** Opens the SQLite file, which is created if need be and brought up to date. */
export async function openDatabase(file: string, migrations = shippedMigrations()): Promise<Database> {
  const driver = await connect(file);
  try {
    await driver.executeScript('PRAGMA busy_timeout = 5000');
    const pending = await pendingMigrations(driver, file, migrations);
    await driver.executeScript('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
    for (const migration of pending) await applyMigration(driver, migration);
  } catch (error) {
    await driver.dispose();
    throw explained(error, file);
  }

  const connection = new SharedConnection(driver);
  const { provider, adapterName } = connection;
  const client = new PrismaClient({
    adapter: { provider, adapterName, connect: async () => connection },
    // The default wait of two seconds would fail transactions that are merely queued.
    transactionOptions: { maxWait: 60_000 },
  });
  await client.$connect();
  return { client, connection };
}

async function connect(file: string): Promise<SqlDriverAdapter> {
  try {
    mkdirSync(dirname(file), { recursive: true });
    // The write-ahead log is a second file beside the first.
    accessSync(dirname(file), constants.W_OK);
    if (existsSync(file)) accessSync(file, constants.W_OK);
    return await new PrismaLibSql({ url: pathToFileURL(file).href }).connect();
  } catch (cause) {
    throw new InputError(`A database cannot be kept at ${file}: it must be a writable file in a writable folder.`, {
      cause,
    });
  }
}

async function pendingMigrations(driver: SqlDriverAdapter, file: string, known: Migration[]): Promise<Migration[]> {
  const applied = await appliedMigrations(driver);
  if (applied.some((name) => !known.some((migration) => migration.name === name))) {
    throw new InputError(`The database at ${file} comes from a newer Delvepost, so upgrade before opening it.`);
  }
  return known.filter(({ name }) => !applied.includes(name));
}

function explained(error: unknown, file: string): unknown {
  const fault = isDriverAdapterError(error) && FILE_FAULTS[error.cause.originalCode ?? ''];
  return fault ? new InputError(`The file ${file} ${fault}.`, { cause: error }) : error;
}
