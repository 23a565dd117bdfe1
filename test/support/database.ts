import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from 'pg';

/** A server on which tests may make databases. `scripts/with-postgres.sh` starts one and sets this. */
export const POSTGRES_URL = process.env.TEST_POSTGRES_URL;

export interface ScratchDatabase extends AsyncDisposable {
  url: string;
}

/** Runs statements on a connection of their own: by default, outside any test's database. */
export async function administer(statement: string, url = POSTGRES_URL) {
  const client = new Client(url);
  await client.connect();
  try {
    return await client.query(statement);
  } finally {
    await client.end();
  }
}

/** An empty database: on PostgreSQL if there is a server to test on, and otherwise in a SQLite file. */
export async function scratchDatabase(): Promise<ScratchDatabase> {
  if (!POSTGRES_URL) {
    const folder = await mkdtemp(join(tmpdir(), 'delvepost-store-'));
    const url = pathToFileURL(join(folder, 'games.db')).href;
    return { url, [Symbol.asyncDispose]: () => rm(folder, { recursive: true, force: true }) };
  }
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await administer(`CREATE DATABASE ${name}`);
  return {
    url: Object.assign(new URL(POSTGRES_URL), { pathname: name }).href,
    [Symbol.asyncDispose]: async () => void (await administer(`DROP DATABASE ${name} WITH (FORCE)`)),
  };
}
