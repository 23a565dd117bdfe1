import { type BotOptions, startBot } from '../../src/bot/bot.ts';
import { createLog } from '../../src/cli/log.ts';
import { packagePath } from '../../src/package-root.ts';
import type { Launch } from '../../src/sandbox/session.ts';
import { catalogue } from '../support/catalogue.ts';

const frozen = (name: string) => packagePath('test/fixtures/format-1', name);

export const FROZEN = {
  database: frozen('delvepost.db'),
  export: frozen('export.json.gz'),
  channel: frozen('channel.json'),
};

/** The log that `delvepost start` keeps, at its most talkative. */
export function recordingLog() {
  const written: string[] = [];
  const log = createLog('trace', { write: (line) => written.push(line) });
  return { log, text: () => written.join(''), lines: () => written.map((line) => JSON.parse(line)) };
}

/** Delvepost on the session's stand-in, with other options than the sandbox gives it. */
export function botWith(options: Partial<Omit<BotOptions, 'apiUrl'>>): Launch {
  return (connection) => startBot({ ...connection, catalogue, ...options });
}

export const NO_BOT: Launch = async () => ({
  settled: async () => {},
  runDeadlines: async () => {},
  stop: async () => {},
});
