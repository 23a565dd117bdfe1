import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Command } from 'commander';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { BackupRota } from '../../src/bot/backups.ts';
import { register } from '../../src/cli/backup.ts';
import { DAY, HOUR } from '../../src/sandbox/discord/clock.ts';
import { shippedMigrations } from '../../src/store/migrations.ts';
import { openDatabase } from '../../src/store/open.ts';
import { Backups } from '../../src/store/sqlite/backups.ts';
import { commandAt, crypt, scratchFile, scratchStore } from '../store/fixtures.ts';
import { FROZEN, recordingLog } from './support.ts';

const NOON = Date.UTC(2030, 0, 10, 12);

function rotaOf(file: string) {
  const clock = { at: NOON };
  const { log, lines } = recordingLog();
  const folder = join(dirname(file), 'backups');
  const url = pathToFileURL(file).href;
  const rota = new BackupRota(url, () => clock.at, log);
  return { rota, url, clock, lines, folder, names: () => readdirSync(folder).sort() };
}

/** Empty files, for what goes by names alone. */
function litter(folder: string, names: string[]) {
  mkdirSync(folder, { recursive: true });
  for (const name of names) writeFileSync(join(folder, name), '');
}

async function backup(url: string, ...words: string[]) {
  vi.stubEnv('DATABASE_URL', url);
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  const program = new Command();
  register(program);
  await program.parseAsync(['backup', ...words], { from: 'user' });
  return String(printed.mock.lastCall);
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

describe('the daily backup', () => {
  it('is whole and private though play goes on meanwhile, and is made once a day', async () => {
    const file = scratchFile("Ilse's games.db");
    const { store } = await scratchStore(file);
    const { rota, clock, folder, names } = rotaOf(file);
    let revision = 0;
    await store.commit(commandAt(revision++));
    let copying = true;
    const copied = rota.keepUp().then(() => (copying = false));
    while (copying) expect(await store.commit(commandAt(revision++))).toBe('committed');
    await copied;
    clock.at += 11 * HOUR;
    await rota.keepUp();

    const name = "Ilse's games-2030-01-10T120000Z-daily.db";
    expect(names()).toEqual([name]);
    if (process.platform !== 'win32') expect(statSync(join(folder, name)).mode & 0o777).toBe(0o600);
    const copy = await scratchStore(join(folder, name));
    const game = await copy.store.load(crypt.channelId);
    expect(game?.snapshot).toBe(`{"turn":${game?.revision}}`);
    expect(await copy.client.logEntry.count()).toBe(game?.revision);
  });

  it('that fails is logged, leaves nothing behind, and is tried again in an hour', async () => {
    const file = scratchFile();
    const { rota, clock, lines, names } = rotaOf(file);
    await rota.keepUp();
    await rota.keepUp();
    expect(lines()).toMatchObject([{ level: 'error', reason: expect.stringContaining('no such database') }]);
    expect([names(), existsSync(file)]).toEqual([[], false]);

    copyFileSync(FROZEN.database, file);
    clock.at += HOUR;
    await rota.keepUp();
    expect(names()).toEqual(['games-2030-01-10T130000Z-daily.db']);
  });

  it('goes before it is seven days old, and takes nobody else’s file with it', async () => {
    const { rota, folder, names } = rotaOf(scratchFile());
    const kept = [
      'games-2020-01-01T000000Z-by-hand.db',
      'games-2030-01-03T130001Z-daily.db',
      'games-2030-01-10T000000Z-daily.db',
      'notes.txt',
      'other-2020-01-01T000000Z-daily.db',
    ];
    const old = [
      'games-2030-01-01T000000Z-before-20270101000000_more.db',
      'games-2030-01-02T000000Z-daily.db.0a1b2c3d.partial',
      'games-2030-01-03T130000Z-daily.db',
    ];
    litter(folder, [...kept, ...old]);
    await rota.keepUp();
    expect(names()).toEqual(kept);
  });

  it('is not counted as made if it was cut short', async () => {
    const file = scratchFile();
    litter(join(dirname(file), 'backups'), ['games-2030-01-10T000000Z-daily.db.0a1b2c3d.partial']);
    await expect(new Backups(file, () => NOON).daily()).rejects.toThrow('no such database');
  });
});

describe('a migration', () => {
  const later = (script: string) => [...shippedMigrations(), { name: '99990101000000_later', script }];

  it('comes after a backup, of which one that keeps failing leaves only the latest', async () => {
    const file = scratchFile();
    const { rota, url, clock, folder, names } = rotaOf(file);
    await (await openDatabase(url, undefined, rota.beforeMigrating)).client.$disconnect();
    expect(existsSync(folder), 'A new database has nothing to lose').toBe(false);
    const { store } = await scratchStore(file);
    await store.commit(commandAt(0));

    litter(folder, ['games-2030-01-10T110000Z-before-99990101000000_later.db']);
    clock.at += DAY;
    const { client } = await openDatabase(url, later('DELETE FROM "Game"'), rota.beforeMigrating);
    expect(await client.game.count()).toBe(0);
    await client.$disconnect();
    expect(names()).toEqual(['games-2030-01-11T120000Z-before-99990101000000_later.db']);
    expect(await (await scratchStore(join(folder, names()[0]))).client.game.count()).toBe(1);
  });

  it('is not made if the backup cannot be', async () => {
    const file = scratchFile();
    const { store, client } = await scratchStore(file);
    await store.commit(commandAt(0));
    const { rota, url, folder } = rotaOf(file);
    writeFileSync(folder, 'A file in the folder’s way');
    await expect(openDatabase(url, later('DELETE FROM "Game"'), rota.beforeMigrating)).rejects.toThrow(
      /could not be backed up .* has not been migrated/,
    );
    expect(await client.game.count()).toBe(1);
  });
});

describe('delvepost backup', () => {
  it('copies an old database without migrating it, and never overwrites', async () => {
    const file = scratchFile();
    copyFileSync(FROZEN.database, file);
    const url = pathToFileURL(file).href;
    const [, made = ''] = /backed up to (.*)/.exec(await backup(url)) ?? [];
    expect(basename(made)).toMatch(/^games-.*-by-hand\.db$/);
    expect(readFileSync(file).equals(readFileSync(FROZEN.database))).toBe(true);

    const bytes = readFileSync(made);
    for (const taken of [made, file]) await expect(backup(url, taken)).rejects.toThrow('exists already');
    expect(readFileSync(made).equals(bytes)).toBe(true);
    await expect(backup(url, join(dirname(file), 'nowhere', 'copy.db'))).rejects.toThrow('folder does not exist');
  });

  it.each([
    ['is not a SQLite database', () => Buffer.from('Dear diary. '.repeat(100))],
    ['is not a Delvepost database', () => Buffer.alloc(0)],
    ['is damaged', () => readFileSync(FROZEN.database).fill(0xff, 40_960, 81_920)],
  ])('says when the file %s, and leaves no copy', async (fault, bytes) => {
    const file = scratchFile();
    writeFileSync(file, bytes());
    await expect(backup(pathToFileURL(file).href, join(dirname(file), 'copy.db'))).rejects.toThrow(fault);
    expect(readdirSync(dirname(file)).filter((name) => name.startsWith('copy'))).toEqual([]);
  });

  it('sends PostgreSQL’s hosts to pg_dump, without repeating the password', async () => {
    const { message } = await backup('postgres://bot:hunter2@database.invalid/games').catch((error) => error);
    expect(message).toContain('pg_dump');
    expect(message).not.toContain('hunter2');
  });
});
