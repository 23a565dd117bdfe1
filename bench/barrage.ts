import { setTimeout as sleep } from 'node:timers/promises';
import type { StandIn } from '../src/sandbox/discord/stand-in.ts';
import type { Channel } from '../src/sandbox/discord/world.ts';
import { moments, type StoredMoment, typing } from './stored-games.ts';

const [GAMES, SERVERS] = [10_000, 1000];
const ONE_MAP_IN = 10;
const GRACE_MS = 10_000;

export function gamesOn(discord: StandIn): StoredMoment[] {
  const { world } = discord;
  const all = moments(discord);
  const [mapped, plain] = [all.filter(({ picture }) => picture), all.filter(({ picture }) => !picture)];
  return Array.from({ length: GAMES }).flatMap((_, index) => {
    const kind = index % ONE_MAP_IN === 0 ? mapped : plain;
    const moment = kind[Math.floor(index / (kind === mapped ? ONE_MAP_IN : 1)) % kind.length];
    return moment
      ? { ...moment, channel: world.channel(`game-${index}`, world.guild(`server-${index % SERVERS}`)) }
      : [];
  });
}

/**
 * Commands go out on schedule whether or not the bot keeps up, and each is timed from when it was due to when its post
 * is in the channel, so neither a backlog nor a deferral hides. One that never makes a post counts as infinitely late.
 */
export async function barrage(discord: StandIn, games: readonly StoredMoment[], perSecond: number): Promise<number[]> {
  const actions = games.map((game) => typing(discord, game));
  const posted = new Map<Channel, number>();
  discord.messages.on('change', (change, { channel, viewer, loading }) => {
    if (change === 'sent' && !viewer && !loading && !posted.has(channel)) posted.set(channel, performance.now());
  });
  const start = performance.now();
  const dueAt = (index: number): number => start + (1000 * index) / perSecond;
  for (const [index, action] of actions.entries()) {
    while (performance.now() < dueAt(index)) await sleep(1);
    discord.interact(action);
  }
  while (posted.size < games.length && performance.now() < dueAt(games.length) + GRACE_MS) await sleep(100);
  return games.map(({ channel }, index) => (posted.get(channel) ?? Number.POSITIVE_INFINITY) - dueAt(index));
}
