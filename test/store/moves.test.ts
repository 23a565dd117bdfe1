import { describe, expect, it } from 'vitest';
import { commandAt, crypt, posts, scratchStore } from './fixtures.ts';

const other = { ...crypt, id: 'other', channelId: 'taken' };

describe('moving a game', () => {
  it('takes it neither onto a running one nor to another server, and wakes its parked posts', async () => {
    const { store } = await scratchStore();
    await store.commit(commandAt(0, { posts: posts(1) }));
    await store.commit(commandAt(0, { game: other }));
    const parked = { dueAt: null, obstacle: 'deleted', failures: 1, unsent: true };
    await store.outbox.hold(crypt.channelId, { gameId: crypt.id, number: 1 }, parked);
    const move = (to: object) => store.commit(commandAt(1, { game: { ...crypt, ...to }, movingFrom: crypt.channelId }));
    expect(await move({ channelId: 'taken' })).toBe('conflict');
    expect(await move({ channelId: 'free', guildId: 'another' })).toBe('conflict');
    expect(await store.outbox.dueChannels(1, 10)).toEqual([]);

    expect(await move({ channelId: 'free' })).toBe('committed');
    expect(await store.runningChannels(crypt.guildId)).toEqual([
      { channelId: 'free', hasPendingPosts: true },
      { channelId: 'taken', hasPendingPosts: false },
    ]);
    expect(await store.outbox.dueChannels(1, 10)).toEqual(['free']);
  });
});

it("counts a server's games, and the bytes of each version that it uses once", async () => {
  const { store } = await scratchStore();
  const versions = [{ hash: 'level', body: '"né"' }];
  await store.commit(commandAt(0, { versions }));
  await store.commit(commandAt(0, { game: other, versions, ended: true }));
  expect(await store.usage.of(crypt.guildId)).toEqual({ games: 2, runningGames: 1, storedBytes: 5 });
  expect(await store.usage.of('another')).toEqual({ games: 0, runningGames: 0, storedBytes: 0 });
});
