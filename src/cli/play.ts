import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('play')
    .description('play a script through the bot and a stand-in Discord, on a temporary database')
    .argument('<script>', 'a channel written down, one line for each thing a user does')
    .option('--json', 'print one line of JSON for each message')
    .action(play);
}

async function play(script: string, { json }: { json?: boolean }): Promise<void> {
  const [{ readSettings }, { createLog }, { realBot }, { playScript }, { jsonLines, transcript }] = await Promise.all([
    import('./settings.ts'),
    import('./log.ts'),
    import('../sandbox/real-bot.ts'),
    import('../sandbox/script/play.ts'),
    import('../sandbox/script/transcript.ts'),
  ]);
  const { contentDir, logLevel = 'warn' } = readSettings();
  await playScript(script, {
    launch: await realBot(contentDir, true),
    log: createLog(logLevel),
    format: json ? jsonLines : transcript,
    write: (text) => process.stdout.write(text),
  });
}
