import { describe, expect, test } from 'vitest';
import { commandAt, crypt, posts, scratchStore } from './fixtures.ts';

const NOON = Date.UTC(2040, 0, 1, 12);
const barrow = { id: 'barrow', channelId: 'cellar', guildId: 'guild' };

describe('a game', () => {
  test('loads from its channel as it was last committed', async () => {
    const { store } = await scratchStore();
    const snapshot = JSON.stringify({ name: `Þóra 🐉 '); -- ? $1 \0` });
    await store.commit(commandAt(0));
    await store.commit(commandAt(1, { snapshot, deadline: NOON }));

    expect(await store.load('tavern')).toEqual({
      ...crypt,
      arrival: 'crypt',
      homebrew: null,
      revision: 2,
      playedOn: '1 1',
      snapshot,
      lastPost: 0,
      deadline: NOON,
      strikes: 0,
      hasPendingPosts: false,
      card: null,
    });
    expect(await store.load('cellar')).toBeUndefined();
  });

  test('has its channel to itself while it runs', async () => {
    const { store } = await scratchStore();
    await store.commit(commandAt(0));

    expect(await store.commit(commandAt(0, { game: { ...crypt, id: 'rival' } }))).toBe('conflict');
    expect(await store.load('tavern')).toMatchObject({ id: 'crypt', deadline: null });
  });

  test('frees its channel when it ends, and keeps its log and its last posts', async () => {
    const { store } = await scratchStore();
    await store.commit(commandAt(0));
    await store.commit(commandAt(1, { ended: true, posts: posts(1) }));

    expect(await store.load('tavern')).toBeUndefined();
    expect(await store.commit(commandAt(2))).toBe('conflict');
    expect(await store.commit(commandAt(0, { game: { ...crypt, id: 'sequel' } }))).toBe('committed');
    expect(await store.recentLog('crypt', 10)).toHaveLength(2);
    expect(await store.outbox.dueChannels(0, 10)).toEqual(['tavern']);
  });

  test('keeps fifty snapshots to step back to', async () => {
    const { store, client } = await scratchStore();
    await store.commit(commandAt(0, { game: barrow }));
    for (let revision = 0; revision < 120; revision++) await store.commit(commandAt(revision));

    const kept = await client.snapshot.findMany({ where: { gameId: 'crypt' }, orderBy: { revision: 'asc' } });
    const seventyToPresent = Array.from({ length: 51 }, (_, step) => 70 + step);
    expect(kept).toEqual(
      seventyToPresent.map((revision) => ({ gameId: 'crypt', revision, body: `{"turn":${revision}}` })),
    );
    expect(await store.load('cellar')).toMatchObject({ snapshot: '{"turn":1}' });
    expect(await store.recentLog('crypt', 500)).toHaveLength(120);
  });
});

test('an undo drops the snapshots that it goes back over, and none before them', async () => {
  const { store } = await scratchStore();
  for (let revision = 0; revision < 60; revision++) await store.commit(commandAt(revision));
  await store.commit(commandAt(60, { backTo: 12 }));
  await store.commit(commandAt(61));

  expect((await store.snapshots('crypt')).map(({ revision }) => revision)).toEqual([10, 11, 12, 61, 62]);
  expect(await store.recentLog('crypt', 500)).toHaveLength(62);
});

describe('a commit', () => {
  test.each([0, 1])('has one winner among fifty made from revision %i', async (revision) => {
    const { store } = await scratchStore();
    if (revision > 0) await store.commit(commandAt(0));
    const rivals = Array.from({ length: 50 }, (_, rival) => commandAt(revision, { snapshot: `${rival}` }));

    const outcomes = await Promise.all(rivals.map((rival) => store.commit(rival)));

    expect(outcomes.toSorted()).toEqual(['committed', ...Array(49).fill('conflict')]);
    expect(await store.load('tavern')).toMatchObject({
      revision: revision + 1,
      snapshot: `${outcomes.indexOf('committed')}`,
    });
  });

  test.each([
    ['the old revision', 0],
    ['the new revision', 1],
  ])('changes nothing when its interaction is repeated from %s', async (_, revision) => {
    const { store } = await scratchStore();
    const log = { interactionId: 'press' };
    expect(await store.hasHandled('press')).toBe(false);
    await store.commit(commandAt(0, { log }));
    const before = await store.load('tavern');

    expect(await store.commit(commandAt(revision, { log, posts: posts(1) }))).toBe('repeated');
    expect(await store.load('tavern')).toEqual(before);
    expect(await store.hasHandled('press')).toBe(true);
  });

  test('leaves nothing behind when its last write fails', async () => {
    const { store, client } = await scratchStore();
    await store.commit(commandAt(0));
    const before = await store.load('tavern');
    const doomed = commandAt(1, { deadline: NOON, versions: [{ hash: 'a', body: '{}' }], posts: posts(1, 1) });

    await expect(store.commit(doomed)).rejects.toThrow();

    expect(await store.load('tavern')).toEqual(before);
    expect(await store.hasHandled(doomed.log.interactionId)).toBe(false);
    expect(await store.versions(['a'])).toEqual(new Map());
    expect(await client.snapshot.count()).toBe(1);
    expect(await store.commit(commandAt(1))).toBe('committed');
  });
});

test('a version never changes once it is stored', async () => {
  const { store } = await scratchStore();
  await store.commit(commandAt(0, { versions: [{ hash: 'a', body: '1' }] }));
  await store.commit(commandAt(1, { versions: ['a', 'b'].map((hash) => ({ hash, body: '2' })) }));

  expect(Object.fromEntries(await store.versions(['a', 'b', 'unknown']))).toEqual({ a: '1', b: '2' });
});

test('posts wait in order until they are delivered, and their numbers are remembered', async () => {
  const { store } = await scratchStore();
  await store.commit(commandAt(0, { game: barrow, posts: posts(1) }));
  await store.commit(commandAt(0, { posts: posts(1, 2) }));
  await store.commit(commandAt(1, { posts: posts(3) }));
  await store.commit(commandAt(2));

  await store.outbox.markDelivered({ gameId: 'crypt', number: 1 });
  expect(await store.outbox.waitingIn('tavern')).toMatchObject(posts(2, 3));
  expect(await store.load('tavern')).toMatchObject({ lastPost: 3, hasPendingPosts: true });

  await store.outbox.markDelivered({ gameId: 'crypt', number: 2 });
  await store.outbox.markDelivered({ gameId: 'crypt', number: 3 });
  expect(await store.load('tavern')).toMatchObject({ lastPost: 3, hasPendingPosts: false });
  expect(await store.outbox.dueChannels(0, 10)).toEqual(['cellar']);
});

test('a game is due from its deadline until that is lifted or the game ends', async () => {
  const { store } = await scratchStore();
  const dueAt = async (now: number) => store.deadlines.due(now, 10);
  await store.commit(commandAt(0, { deadline: NOON + 1 }));
  await store.commit(commandAt(0, { game: barrow, deadline: NOON }));

  expect(await dueAt(NOON - 1)).toEqual([]);
  expect(await dueAt(NOON)).toEqual(['cellar']);
  expect(await dueAt(NOON + 1)).toEqual(['cellar', 'tavern']);

  await store.commit(commandAt(1, { deadline: null }));
  await store.commit(commandAt(1, { game: barrow, deadline: NOON, ended: true }));
  expect(await dueAt(NOON + 1)).toEqual([]);
});

test('the recent log is the last few commands, oldest first', async () => {
  const { store } = await scratchStore();
  for (const [revision, command] of ['"start"', '"go"', '"search"'].entries()) {
    await store.commit(commandAt(revision, { log: { command, at: NOON + revision } }));
  }

  expect(await store.recentLog('crypt', 2)).toEqual([
    { revision: 2, userId: 'player', at: NOON + 1, command: '"go"', events: '[]' },
    { revision: 3, userId: 'player', at: NOON + 2, command: '"search"', events: '[]' },
  ]);
});
