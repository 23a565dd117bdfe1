import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { packagePath } from '../src/package-root.ts';
import type { StandIn } from '../src/sandbox/discord/stand-in.ts';

export const STRIP_TYPES = ['--import', new URL('strip-types.mjs', import.meta.url).href];
const PROBE = ['--import', new URL('probe.mjs', import.meta.url).href];

const STOPS_WITHIN_MS = 20_000;

const fromSource = process.env.BENCH_SOURCE !== undefined;
const MAIN = packagePath(fromSource ? 'src/cli/main.ts' : 'dist/src/cli/main.js');
const NODE_OPTIONS = [
  ...(fromSource ? STRIP_TYPES : []),
  ...process.execArgv.filter((option) => option.startsWith('--cpu-prof')),
];

/** What Node takes to run `delvepost`. */
export const DELVEPOST = [...NODE_OPTIONS, MAIN];

export function databaseIn(folder: string): string {
  return `file:${join(folder, 'bench.db')}`;
}

/** Runs `delvepost start` against the stand-in until it is ready. It inherits no settings, and finds no `.env`. */
export async function startProcess(
  { token, apiUrl }: StandIn,
  folder: string,
  databaseUrl = databaseIn(folder),
): Promise<ChildProcess> {
  const bot = fork(MAIN, ['start'], {
    cwd: folder,
    execArgv: [...NODE_OPTIONS, ...PROBE],
    // A few users stand in for thousands, so the limits are raised. They are not lifted, so that their cost is timed.
    env: {
      LIMIT_SCALE: '1000',
      DISCORD_TOKEN: token,
      DISCORD_API_URL: apiUrl,
      DATABASE_URL: databaseUrl,
      LOG_LEVEL: 'warn',
    },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  await new Promise((ready, failed) => {
    bot.stdout?.on('data', (text) => (String(text).includes('is ready') ? ready(text) : process.stderr.write(text)));
    bot.once('exit', () => failed(new Error('The bot stopped before it was ready.')));
  });
  return bot;
}

export async function probe(bot: ChildProcess): Promise<{ megabytes: number; stallMs: number; cpuMs: number }> {
  bot.send('report');
  const [report] = await once(bot, 'message');
  return report;
}

/** A bot that fell behind would otherwise work through its whole backlog first. */
export async function stopProcess(bot: ChildProcess): Promise<void> {
  const impatience = setTimeout(() => bot.kill('SIGKILL'), STOPS_WITHIN_MS);
  if (bot.kill()) await once(bot, 'exit');
  clearTimeout(impatience);
}
