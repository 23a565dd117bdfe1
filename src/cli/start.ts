import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import type { Bot } from '../bot/bot.ts';
import { runSandbox } from './sandbox.ts';
import { stopSignal } from './stop-signal.ts';

const NO_TOKEN = `DISCORD_TOKEN is not set, so this is the sandbox: the same bot, on a stand-in Discord.
For a real server, make an application at https://discord.com/developers/applications, copy the token from its Bot
page into a file named .env as DISCORD_TOKEN=..., and start again.
`;

/** What would slow the start, and yet should not wait for the first post. */
async function settleIn(): Promise<void> {
  // On a roomy machine V8 lets the heap grow to several times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=30');
  (await import('../table/state.ts')).compiledSchema();
  await (await import('../render/map/picture.ts')).canvasLibrary();
}

async function start(): Promise<void> {
  const { readSettings } = await import('./settings.ts');
  const { token, contentDir, logLevel = 'info', health, ...settings } = readSettings();
  if (!token) {
    console.log(NO_TOKEN);
    return runSandbox();
  }
  const stopped = stopSignal();
  const [{ startBot }, { loadCatalogue }, { createLog, logCrashes }, { serveHealth }, { refuseStaleLog }] =
    await Promise.all([
      import('../bot/bot.ts'),
      import('../codex/load.ts'),
      import('./log.ts'),
      import('./health.ts'),
      import('../store/sqlite/stale-log.ts'),
    ]);
  const log = createLog(logLevel);
  logCrashes(log);
  await refuseStaleLog(settings.databaseUrl);
  let bot: Bot | undefined;
  // Before the bot, so that a port that is taken is found at once, and a slow start shows as unwell.
  const probe = health && (await serveHealth(health, async () => bot?.health() ?? { gateway: false, database: false }));
  try {
    bot = await startBot({
      ...settings,
      token,
      catalogue: await loadCatalogue(contentDir),
      now: Date.now,
      backups: true,
      log,
    });
    console.log(`Delvepost is ready. Games are kept in ${bot.location}\nInvite it to a server: ${bot.inviteUrl}`);
    await settleIn();
    const shutOut = await Promise.race([stopped, bot.shutOut]);
    await bot.stop();
    if (shutOut) throw shutOut;
  } finally {
    await probe?.close();
  }
}

export function register(program: Command): void {
  program.command('start').description('run the bot on Discord, or the sandbox when there is no token').action(start);
}
