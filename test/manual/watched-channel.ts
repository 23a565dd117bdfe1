import { createLog } from '../../src/cli/log.ts';
import { Session } from '../../src/sandbox/session.ts';
import { type ChannelOptions, delvepost, Table } from '../support/channel.ts';

/** A channel, and the lines that its bot logs, which say of each command whether it was refused and why. */
export async function watchedChannel(files: ChannelOptions['files'] = {}) {
  const log: { outcome?: string; why?: string }[] = [];
  const session = await Session.open({
    launch: await delvepost(),
    log: createLog('info', { write: (line) => void log.push(JSON.parse(line)) }),
  });
  const table = new Table(session, files);
  return {
    table,
    log,
    async play(line: string) {
      const from = log.length;
      const posts = await table.play(line);
      return { posts, refusal: log.slice(from).find(({ outcome }) => outcome === 'refused')?.why };
    },
    [Symbol.asyncDispose]: () => table.close(),
  };
}

export type WatchedChannel = Awaited<ReturnType<typeof watchedChannel>>;
