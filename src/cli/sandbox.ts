import { type Command, InvalidArgumentError } from 'commander';
import { InputError } from '../input-error.ts';
import { stopSignal } from './stop-signal.ts';

const DEFAULT_PORT = 4180;

export interface SandboxOptions {
  port?: number;
}

export function register(program: Command): void {
  program
    .command('sandbox')
    .description('run the bot against a stand-in Discord, with a page to play in')
    .option(
      '--port <number>',
      `the page's port (default: ${DEFAULT_PORT}, or any free one if that is taken)`,
      parsePort,
    )
    .action(runSandbox);
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('A port is 0 to 65535.');
  return Number(text);
}

/** Runs until the process is told to stop. */
export async function runSandbox({ port }: SandboxOptions = {}): Promise<void> {
  const [{ readSettings }, { createLog }, { realBot }, { Clock }, { Session }, { servePage }] = await Promise.all([
    import('./settings.ts'),
    import('./log.ts'),
    import('../sandbox/real-bot.ts'),
    import('../sandbox/discord/clock.ts'),
    import('../sandbox/session.ts'),
    import('../sandbox/web/server.ts'),
  ]);
  const { contentDir, logLevel = 'warn' } = readSettings();
  const launch = await realBot(contentDir);
  const session = await Session.open({ launch, clock: new Clock(Date.now), log: createLog(logLevel) });
  try {
    const page = await servePage(session, port ?? DEFAULT_PORT).catch((error: Error) => {
      if (port === undefined) return servePage(session, 0);
      throw new InputError(`Cannot use port ${port}: ${error.message}.`);
    });
    const stopped = stopSignal();
    console.log(`The sandbox is open at ${page.origin}`);
    console.log('Its games are in a temporary database, which is deleted when you stop it with Ctrl+C.');
    await stopped;
    await page.close();
  } finally {
    await session.close();
  }
}
