import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sqliteDrift } from '../../scripts/schema-diff.ts';
import { InputError } from '../../src/input-error.ts';
import { packagePath } from '../../src/package-root.ts';
import { shippedMigrations } from '../../src/store/migrations.ts';
import { openSqlite } from '../../src/store/sqlite/open.ts';
import { commandAt, openFile, posts, scratchFile, scratchStore } from './fixtures.ts';

const schema = readFileSync(packagePath('prisma', 'schema.prisma'), 'utf8');
const laterSchema = schema.replace('model Game {', 'model Game {\n  omens Int @default(0)');

const followedBy = (script: string) => [...shippedMigrations(), { name: '99990101000000_later', script }];

async function fileWithGame() {
  const file = scratchFile();
  const store = await openFile(file);
  await store.commit(commandAt(0, { posts: posts(1) }));
  await store.close();
  return file;
}

test('the migrations match the schema', async () => {
  expect(await sqliteDrift(shippedMigrations(), schema)).toBeUndefined();
});

test('a change to the schema shows as drift until its migration is written', async () => {
  const script = await sqliteDrift(shippedMigrations(), laterSchema);

  expect(script).toContain('"omens" INTEGER');
  expect(await sqliteDrift(followedBy(script), laterSchema)).toBeUndefined();
});

test("rebuilding a table keeps its children's rows", async () => {
  const rebuild = await sqliteDrift(shippedMigrations(), laterSchema);
  expect(rebuild).toContain('DROP TABLE "Game"');

  const { store } = await scratchStore(await fileWithGame(), followedBy(rebuild));

  expect(await store.load('tavern')).toMatchObject({ snapshot: '{"turn":1}' });
  expect(await store.outbox.waitingIn('tavern')).toMatchObject(posts(1));
  expect(await store.recentLog('crypt', 5)).toHaveLength(1);
});

test('a migration that fails halfway changes nothing', async () => {
  const file = await fileWithGame();

  await expect(openSqlite(file, followedBy('DELETE FROM "Post"; DROP TABLE "Missing";'))).rejects.toThrow();

  const { store } = await scratchStore(file);
  expect(await store.outbox.waitingIn('tavern')).toMatchObject(posts(1));
});

test('a database from a newer version is refused untouched', async () => {
  const file = await fileWithGame();
  const newer = await openSqlite(file, followedBy('CREATE TABLE "Reminder" ("id" TEXT);'));
  await newer.client.$disconnect();
  const before = readFileSync(file);

  await expect(openFile(file)).rejects.toEqual(
    new InputError(`The database at ${file} comes from a newer Delvepost, so upgrade before opening it.`),
  );
  expect(readFileSync(file).equals(before)).toBe(true);
});
