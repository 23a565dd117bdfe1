import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../../src/package-root.ts';
import { Clock } from '../../../src/sandbox/discord/clock.ts';
import { type Launch, Session } from '../../../src/sandbox/session.ts';
import { databaseFile } from '../../../src/store/location.ts';
import { openDatabase } from '../../../src/store/open.ts';
import { FEN, zipOf } from '../../homebrew/support.ts';
import { exported, verified } from '../../scenarios/records-support.ts';
import { files } from '../../scenarios/support.ts';
import { delvepost, Table } from '../../support/channel.ts';
import { scratchFile, scratchUrl } from '../fixtures.ts';

export const ADD_FEN = (user: string) => `${user}: /homebrew add file:@fen.zip\n${user}: [Save all 3]`;

/** A channel on whichever database is under test. */
export async function open(options: { launch?: Launch; databaseUrl?: string; clock?: Clock } = {}) {
  const databaseUrl = options.databaseUrl ?? (await scratchUrl());
  const session = await Session.open({ launch: await delvepost(), ...options, databaseUrl });
  return new Table(session, { ...files, 'fen.zip': zipOf(FEN) });
}

/** A channel on a copy of a database from before there was any erasure. `gm` referees `ana`, `bo` and `cy`. */
export async function openFrozen() {
  const file = scratchFile();
  copyFileSync(packagePath('test/fixtures/format-1/delvepost.db'), file);
  const { at } = JSON.parse(readFileSync(packagePath('test/fixtures/format-1/channel.json'), 'utf8'));
  const table = await open({ databaseUrl: pathToFileURL(file).href, clock: new Clock(() => at + 60_000) });
  // The bot looks for its undelivered post in a channel that has no history.
  table.session.takeFaults();
  return table;
}

export function moveTo(table: Table, server: string, channel = 'dungeon') {
  const { world } = table.discord;
  table.channel = world.channel(channel, world.guild(server));
  return table.channel;
}

export const idOf = (table: Table, name: string) => table.discord.world.user(name).id;

export async function erase(table: Table, user: string) {
  await table.play(`${user}: /privacy`, `${user}: [Erase me]`);
  return table.play(`${user}: [Erase me everywhere]`);
}

export async function verifies(table: Table, user: string, options?: string) {
  const { sound, report } = verified(await exported(table, user, options));
  return sound || report;
}

/** Every row of every table, including any added since this was written. */
export async function rows({ databaseUrl }: Table): Promise<Record<string, unknown[]>> {
  const { connection, client } = await openDatabase(databaseUrl);
  const query = async (sql: string) => (await connection.queryRaw({ sql, args: [], argTypes: [] })).rows;
  const names = await query(
    connection.provider === 'sqlite'
      ? `SELECT name FROM sqlite_master WHERE type = 'table'`
      : `SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'`,
  );
  const tables = names.filter(([name]) => name !== '_prisma_migrations' && name !== 'sqlite_sequence');
  const found = await Promise.all(tables.map(async ([name]) => [name, await query(`SELECT * FROM "${name}"`)]));
  await client.$disconnect();
  return Object.fromEntries(found);
}

/** The tables that hold some text, and on SQLite the files, free pages and all. */
export async function holding(table: Table, text: string): Promise<string[]> {
  const file = table.databaseUrl.startsWith('file:') ? databaseFile(table.databaseUrl) : '';
  // Before the rows, since closing a connection tidies the files.
  const onDisk = file && [file, `${file}-wal`].some((path) => existsSync(path) && readFileSync(path).includes(text));
  const tables = Object.entries(await rows(table)).filter(([, found]) => JSON.stringify(found).includes(text));
  return tables.length > 0 ? tables.map(([name]) => name).sort() : onDisk ? ['the disk'] : [];
}
