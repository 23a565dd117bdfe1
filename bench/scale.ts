import type { StandIn } from '../src/sandbox/discord/stand-in.ts';
import { administer, POSTGRES_URL, scratchDatabase } from '../test/support/database.ts';
import { barrage, gamesOn } from './barrage.ts';
import { databaseIn, probe, startProcess, stopProcess } from './executable.ts';
import { duration, percentile, type Row } from './row.ts';
import { withScratch } from './scratch.ts';
import { storeGames } from './stored-games.ts';

const RATES = [100, 150, 200, 250, 300];
const SECONDS = 8;
const WARM_UP = 1000;
const ACCEPTABLE_MS = 250;

/** Games that nobody plays, with stubs for snapshots. They make the indexes that every post uses full-sized. */
const PAD_TO_A_MILLION = `
  INSERT INTO "Game" ("id", "channelId", "guildId", "runningIn", "revision", "lastPost", "deadline", "playedOn")
  SELECT n, n, n / 4, n, 1, 0, 9e12 + n, '' FROM generate_series(1, 990000) n;
  INSERT INTO "Snapshot" SELECT n, 1, '{}' FROM generate_series(1, 990000) n;
  INSERT INTO "LogEntry" ("gameId", "revision", "interactionId", "userId", "at", "engineVersion", "contentVersion", "command", "events")
  SELECT n, 1, n, '', 0, '', '', '{}', '[]' FROM generate_series(1, 990000) n;
  ANALYZE`;

/** Raises the rate of posts until the slowest hundredth are too slow. */
async function ramp(name: string, discord: StandIn, folder: string, url: string, prepare?: () => Promise<unknown>) {
  const games = gamesOn(discord);
  await storeGames(url, games);
  await prepare?.();
  const bot = await startProcess(discord, folder, url);
  try {
    await barrage(discord, games.splice(0, WARM_UP), 100);
    let held = 'none of the rates';
    for (const rate of RATES) {
      const before = await probe(bot);
      const times = await barrage(discord, games.splice(0, rate * SECONDS), rate);
      const { cpuMs, megabytes } = await probe(bot);
      const p99 = percentile(times, 0.99);
      if (p99 > ACCEPTABLE_MS) break;
      const each = duration((cpuMs - before.cpuMs) / times.length);
      held = `${rate}/s, with p99 ${duration(p99)}, ${each} of processor a post, ${Math.round(megabytes)} MB`;
    }
    return { work: `Most posts that one process keeps up with: ${name}`, measured: held };
  } finally {
    await stopProcess(bot);
  }
}

async function rowSizes(url: string): Promise<Row> {
  const { rows } = await administer(
    `SELECT (SELECT avg(pg_column_size("body")) FROM "Snapshot" WHERE "revision" = 2) AS snapshot,
      (SELECT avg(pg_column_size("command") + pg_column_size("events")) FROM "LogEntry" WHERE "revision" = 2) AS entry`,
    url,
  );
  const [snapshot, entry] = [rows[0].snapshot, rows[0].entry].map((bytes) => `${(bytes / 1000).toFixed(1)} kB`);
  return {
    work: 'A snapshot, and a command with its events, as PostgreSQL stores them',
    measured: `${snapshot}, ${entry}`,
  };
}

export async function benchScale(): Promise<Row[]> {
  const sqlite = await withScratch((discord, folder) =>
    ramp('SQLite, 10,000 games', discord, folder, databaseIn(folder)),
  );
  if (!POSTGRES_URL)
    return [sqlite, { work: 'The same on PostgreSQL', measured: 'not run: see scripts/with-postgres.sh' }];
  const database = await scratchDatabase();
  try {
    const pad = () => administer(PAD_TO_A_MILLION, database.url);
    const postgres = await withScratch((discord, folder) =>
      ramp('PostgreSQL, a million games', discord, folder, database.url, pad),
    );
    return [sqlite, postgres, await rowSizes(database.url)];
  } finally {
    await database[Symbol.asyncDispose]();
  }
}
