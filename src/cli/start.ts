import type { Command } from 'commander';
import { runSandbox } from './sandbox.ts';
import { stopSignal } from './stop-signal.ts';

const NO_TOKEN = `DISCORD_TOKEN is not set, so this is the sandbox: the same bot, on a stand-in Discord.
For a real server, make an application at https://discord.com/developers/applications, copy the token from its Bot
page into a file named .env as DISCORD_TOKEN=..., and start again.
`;

async function start(): Promise<void> {
  const { readSettings } = await import('./settings.ts');
  const { token, contentDir, logLevel = 'info', ...settings } = readSettings();
  if (!token) {
    console.log(NO_TOKEN);
    return runSandbox();
  }
  const stopped = stopSignal();
  const [{ startBot }, { loadCatalogue }, { createLog }] = await Promise.all([
    import('../bot/bot.ts'),
    import('../codex/load.ts'),
    import('./log.ts'),
  ]);
  const bot = await startBot({
    ...settings,
    token,
    catalogue: await loadCatalogue(contentDir),
    now: Date.now,
    log: createLog(logLevel),
  });
  console.log(`Delvepost is ready. Games are kept in ${bot.location}\nInvite it to a server: ${bot.inviteUrl}`);
  const shutOut = await Promise.race([stopped, bot.shutOut]);
  await bot.stop();
  if (shutOut) throw shutOut;
}

export function register(program: Command): void {
  program.command('start').description('run the bot on Discord, or the sandbox when there is no token').action(start);
}
