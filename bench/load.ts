import { barrage, gamesOn } from './barrage.ts';
import { databaseIn, probe, startProcess, stopProcess } from './executable.ts';
import { atMost, duration, median, percentile, type Row } from './row.ts';
import { withScratch } from './scratch.ts';
import { storeGames } from './stored-games.ts';

const [PER_SECOND, SECONDS] = [100, 60];
const MOST_MEGABYTES = 400;

export function benchLoad(): Promise<Row[]> {
  return withScratch(async (discord, folder) => {
    const games = gamesOn(discord);
    await storeGames(databaseIn(folder), games);
    const bot = await startProcess(discord, folder);
    try {
      await probe(bot);
      const times = await barrage(discord, games.slice(0, PER_SECOND * SECONDS), PER_SECOND);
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
