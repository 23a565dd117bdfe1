import { pathToFileURL } from 'node:url';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import type { SqlDriverAdapter } from '@prisma/driver-adapter-utils';
import { fileFault } from './faults.ts';

async function using<T>(file: string, work: (driver: SqlDriverAdapter) => Promise<T>): Promise<T> {
  const driver = await new PrismaLibSql({ url: pathToFileURL(file).href }).connect();
  try {
    await driver.executeScript('PRAGMA busy_timeout = 5000');
    return await work(driver);
  } finally {
    await driver.dispose();
  }
}

async function faultIn(copy: SqlDriverAdapter): Promise<string | undefined> {
  const firstCell = async (sql: string): Promise<unknown> =>
    (await copy.queryRaw({ sql, args: [], argTypes: [] })).rows[0]?.[0];
  if (!(await firstCell(`SELECT 1 FROM sqlite_master WHERE name = 'Game'`))) return 'it is not a Delvepost database';
  return (await firstCell('PRAGMA integrity_check(1)')) === 'ok' ? undefined : 'it is damaged';
}

/** Copies the database as it stands at one instant, holding up no writer, and checks the copy. Gives what went wrong. */
export default async function copy({ from, to }: { from: string; to: string }): Promise<string | undefined> {
  try {
    await using(from, (driver) => driver.executeScript(`VACUUM INTO '${to.replaceAll("'", "''")}'`));
    return await using(to, faultIn);
  } catch (error) {
    const fault = fileFault(error);
    return fault ? `it or its copy ${fault.words}` : `SQLite says “${error instanceof Error ? error.message : error}”`;
  }
}
