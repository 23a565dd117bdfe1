import { existsSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { sql } from '../../src/store/sql.ts';
import { commandAt, posts, scratchFile, scratchStore } from './fixtures.ts';

const DESCRIPTORS = '/proc/self/fd';

test("a plain write is not lost in another caller's rollback", async () => {
  const { client, connection } = await scratchStore(scratchFile());
  const transaction = await connection.startTransaction();
  await transaction.executeRaw(sql`INSERT INTO "Version" VALUES ('abandoned', '')`);

  const bystander = connection.executeRaw(sql`INSERT INTO "Version" VALUES ('acknowledged', '')`);
  for (let turn = 0; turn < 10; turn++) await nextTurn();
  await transaction.rollback();
  await bystander;

  expect(await client.version.findMany()).toEqual([{ hash: 'acknowledged', body: '' }]);
});

test("a late rollback does not touch the next caller's transaction", async () => {
  const { client, connection } = await scratchStore(scratchFile());
  const first = await connection.startTransaction();
  await first.commit();
  const second = await connection.startTransaction();
  await second.executeRaw(sql`INSERT INTO "Version" VALUES ('kept', '')`);

  await first.rollback();
  await second.commit();

  expect(await client.version.count()).toBe(1);
});

test('a transaction that fails as it commits leaves the connection usable', async () => {
  const { store, connection } = await scratchStore(scratchFile());
  const transaction = await connection.startTransaction();
  await transaction.executeRaw(sql`PRAGMA defer_foreign_keys = ON`);
  await transaction.executeRaw(sql`INSERT INTO "Post" ("gameId", "number", "body") VALUES ('no such game', 1, '')`);

  await expect(transaction.commit()).rejects.toThrow();

  expect(await store.outbox.waitingIn('nowhere')).toEqual([]);
  expect(await store.commit(commandAt(0))).toBe('committed');
});

test('the settings outlast transactions and unsynced writes', async () => {
  const { store, connection } = await scratchStore(scratchFile());
  await store.commit(commandAt(0, { posts: posts(1) }));
  await store.outbox.markDelivered({ gameId: 'crypt', number: 1 });

  const { rows } = await connection.queryRaw(sql`
    SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_foreign_keys, pragma_busy_timeout`);

  const FULL = '2';
  expect(rows.flat().map(String)).toEqual(['wal', FULL, '1', '5000']);
});

test.skipIf(!existsSync(DESCRIPTORS))('a hundred commits leave the file open once', async () => {
  const { store } = await scratchStore(scratchFile());
  for (let revision = 0; revision < 100; revision++) await store.commit(commandAt(revision));

  const openFiles = readdirSync(DESCRIPTORS)
    .map((descriptor) => `${DESCRIPTORS}/${descriptor}`)
    .filter(existsSync)
    .map((link) => readlinkSync(link));

  expect(openFiles.filter((file) => file === realpathSync(store.location))).toHaveLength(1);
});

test('a queue of commits is served in order, and lets the event loop turn between them', async () => {
  const { store } = await scratchStore(scratchFile());
  let turns = 0;
  let heartbeat = setImmediate(function beat() {
    turns++;
    heartbeat = setImmediate(beat);
  });

  const outcomes = await Promise.all(Array.from({ length: 100 }, (_, revision) => store.commit(commandAt(revision))));
  clearImmediate(heartbeat);

  expect(outcomes).toEqual(Array(100).fill('committed'));
  expect(turns).toBeGreaterThanOrEqual(100);
});
