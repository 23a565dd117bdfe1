import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { InputError } from '../../src/input-error.ts';
import { databaseFile } from '../../src/store/location.ts';
import { openStore } from '../../src/store/store.ts';
import { commandAt, openFile, scratchFile, scratchStore } from './fixtures.ts';

async function refusal(opening: Promise<unknown>) {
  const error = await opening.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  return error.message;
}

test('the database and its folders are made on first use', async () => {
  const file = scratchFile(join('my games', 'Þóra #1', '100%.db'));
  const store = await openFile(file);
  await store.close();

  expect(store.location).toBe(file);
  expect(existsSync(file)).toBe(true);
});

test('once the store is closed, its one file holds every game', async () => {
  const [file, copy] = [scratchFile(), scratchFile()];
  const original = await openFile(file);
  await original.commit(commandAt(0));
  await original.close();
  copyFileSync(file, copy);

  const { store } = await scratchStore(copy);
  expect(await store.load('tavern')).toMatchObject({ revision: 1 });
});

test.each([
  ['file:./data/a.db', 'data/a.db'],
  ['file:data/a.db', 'data/a.db'],
  ['FILE:../my games/a.db', '../my games/a.db'],
  ['file:/srv/a.db', '/srv/a.db'],
  ['file:///srv/my%20games/a.db', '/srv/my games/a.db'],
])('%s names %s', (url, path) => {
  expect(databaseFile(url)).toBe(resolve(path));
});

test.each(['', 'games.db', 'file:', 'file::memory:', 'file:a.db?mode=ro', 'file:100%.db', 'mysql:hunter2'])(
  'the URL "%s" is refused without being repeated',
  async (url) => {
    expect(await refusal(openStore(url))).toBe(
      'DATABASE_URL must name a SQLite file, as in file:./data/delvepost.db, or start with postgres://.',
    );
  },
);

test('a place that cannot hold a database is refused by name', async () => {
  const [folder, file] = [scratchFile(), scratchFile()];
  mkdirSync(folder);
  writeFileSync(file, '');

  for (const place of [folder, join(file, 'games.db')]) {
    expect(await refusal(openFile(place))).toContain(`cannot be kept at ${place}`);
  }
});

test('a file that is no database is refused untouched', async () => {
  const file = scratchFile('notes.txt');
  writeFileSync(file, 'Buy torches.\n');

  expect(await refusal(openFile(file))).toBe(`The file ${file} is not a SQLite database.`);
  expect(readFileSync(file, 'utf8')).toBe('Buy torches.\n');
});
