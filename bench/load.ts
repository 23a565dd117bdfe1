import type { ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import type { StandIn } from '../src/sandbox/discord/stand-in.ts';
import { barrage, gamesOn } from './barrage.ts';
import { databaseIn, probe, startProcess, stopProcess } from './executable.ts';
import { atMost, duration, median, percentile, type Row } from './row.ts';
import { withScratch } from './scratch.ts';
import { type StoredMoment, storeGames } from './stored-games.ts';

const [PER_SECOND, SECONDS] = [100, 60];
/** In which the bot backs its database up, loads what it draws maps with, and runs everything for the first time. */
const COLD_SECONDS = 5;
const MOST_MEGABYTES = 400;
const STALL = { ms: 3000, thenSeconds: 30 };
const ON_TIME_MS = 250;

/** Freezes the bot under load. Gives the seconds from its waking until half of each second's posts are on time for good. */
async function recovery(discord: StandIn, bot: ChildProcess, games: readonly StoredMoment[]): Promise<string> {
  const posting = barrage(discord, games.slice(0, PER_SECOND * STALL.thenSeconds), PER_SECOND);
  bot.kill('SIGSTOP');
  await sleep(STALL.ms);
  bot.kill('SIGCONT');
  const times = await posting;
  const late = Array.from(
    { length: STALL.thenSeconds },
    (_, second) => median(times.slice(second * PER_SECOND, (second + 1) * PER_SECOND)) > ON_TIME_MS,
  );
  const lost = times.filter((ms) => !Number.isFinite(ms)).length;
  return `${late.at(-1) ? 'never' : `${late.lastIndexOf(true) + 1 - STALL.ms / 1000} s`}, ${lost}`;
}

export function benchLoad(): Promise<Row[]> {
  return withScratch(async (discord, folder) => {
    const games = gamesOn(discord);
    await storeGames(databaseIn(folder), games);
    const bot = await startProcess(discord, folder);
    try {
      const cold = await barrage(discord, games.splice(-PER_SECOND * COLD_SECONDS), PER_SECOND);
      await probe(bot);
      const times = await barrage(discord, games.slice(0, PER_SECOND * SECONDS), PER_SECOND);
      const { megabytes, stallMs } = await probe(bot);
      const lost = times.filter((ms) => !Number.isFinite(ms)).length;
      return [
        atMost(
          '10,000 stored games, 100 posts/s for a minute, one in ten with a map: p99',
          percentile(times, 0.99),
          ON_TIME_MS,
        ),
        { work: 'The same: p50, and posts that never came', measured: `${duration(median(times))}, ${lost}` },
        {
          work: 'The same: peak memory',
          measured: `${Math.round(megabytes)} MB`,
          target: `≤ ${MOST_MEGABYTES} MB`,
          met: megabytes <= MOST_MEGABYTES,
        },
        atMost('The same: longest hold on the event loop', stallMs, 100),
        {
          work: `The same, in the first ${COLD_SECONDS} s after a start: p50 and p99`,
          measured: `${duration(median(cold))}, ${duration(percentile(cold, 0.99))}`,
        },
        {
          work: 'The same, frozen for 3 s: time to catch up, and posts that never came',
          measured: await recovery(discord, bot, games.slice(PER_SECOND * SECONDS)),
        },
      ];
    } finally {
      await stopProcess(bot);
    }
  });
}
