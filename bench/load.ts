import { setTimeout as sleep } from 'node:timers/promises';
import type { StandIn } from '../src/sandbox/discord/stand-in.ts';
import type { Channel } from '../src/sandbox/discord/world.ts';
import { databaseIn, probe, startProcess, stopProcess } from './executable.ts';
import { atMost, duration, median, percentile, type Row } from './row.ts';
import { withScratch } from './scratch.ts';
import { moments, type StoredMoment, storeGames, typing } from './stored-games.ts';

const [GAMES, SERVERS] = [10_000, 1000];
const [PER_SECOND, SECONDS] = [100, 60];
const ONE_MAP_IN = 10;
const GRACE_MS = 10_000;
const MOST_MEGABYTES = 400;

function gamesOn(discord: StandIn): StoredMoment[] {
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
async function barrage(discord: StandIn, games: readonly StoredMoment[]): Promise<number[]> {
  const actions = games.map((game) => typing(discord, game));
  const posted = new Map<Channel, number>();
  discord.messages.on('change', (change, { channel, viewer, loading }) => {
    if (change === 'sent' && !viewer && !loading && !posted.has(channel)) posted.set(channel, performance.now());
  });
  const start = performance.now();
  const dueAt = (index: number): number => start + (1000 * index) / PER_SECOND;
  for (const [index, action] of actions.entries()) {
    while (performance.now() < dueAt(index)) await sleep(1);
    discord.interact(action);
  }
  while (posted.size < games.length && performance.now() < dueAt(games.length) + GRACE_MS) await sleep(100);
  return games.map(({ channel }, index) => (posted.get(channel) ?? Number.POSITIVE_INFINITY) - dueAt(index));
}

export function benchLoad(): Promise<Row[]> {
  return withScratch(async (discord, folder) => {
    const games = gamesOn(discord);
    await storeGames(databaseIn(folder), games);
    const bot = await startProcess(discord, folder);
    try {
      await probe(bot);
      const times = await barrage(discord, games.slice(0, PER_SECOND * SECONDS));
      const { megabytes, stallMs } = await probe(bot);
      const lost = times.filter((ms) => !Number.isFinite(ms)).length;
      return [
        atMost(
          '10,000 stored games, 100 posts/s for a minute, one in ten with a map: p99',
          percentile(times, 0.99),
          250,
        ),
        { work: 'The same: p50, and posts that never came', measured: `${duration(median(times))}, ${lost}` },
        {
          work: 'The same: peak memory',
          measured: `${Math.round(megabytes)} MB`,
          target: `≤ ${MOST_MEGABYTES} MB`,
          met: megabytes <= MOST_MEGABYTES,
        },
        atMost('The same: longest hold on the event loop', stallMs, 100),
      ];
    } finally {
      await stopProcess(bot);
    }
  });
}
