import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError } from '../../input-error.ts';
import { MAX_FILE_BYTES } from '../discord/files.ts';
import { Session, type SessionOptions } from '../session.ts';
import { faultAt, parseScript } from './parse.ts';
import { Runner } from './runner.ts';
import type { Format } from './transcript.ts';

export interface PlayOptions extends SessionOptions {
  format: Format;
  write(text: string): void;
}

/** Reads a script, or a file that it uploads. */
export function readNamedFile(folder: string, name: string): Buffer {
  const path = resolve(folder, name);
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new Error('it is a folder');
    if (stats.size > MAX_FILE_BYTES) throw new Error('it is over the limit of 10 MiB');
    return readFileSync(path);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const missing = 'code' in error && error.code === 'ENOENT';
    throw new InputError(`Cannot read ${name}: ${missing ? 'there is no such file' : error.message}.`);
  }
}

/** Plays a script to its end, or to the first line at which it or the bot goes wrong. */
export async function playScript(path: string, { format, write, ...options }: PlayOptions): Promise<void> {
  const lines = parseScript(path, new TextDecoder().decode(readNamedFile('.', path)));
  const session = await Session.open(options);
  const runner: Runner = new Runner(
    session,
    (name) => readNamedFile(dirname(path), name),
    (sight) => write(format.sight(sight, runner.channel.name)),
  );
  try {
    for (const line of lines) {
      write(format.line(line));
      await runner
        .play(line)
        .then(() => refuseFaults(session))
        .catch((error: unknown) => Promise.reject(faultAt(path, line.number, error)));
    }
  } finally {
    await session.close();
  }
  refuseFaults(session);
}

function refuseFaults(session: Session): void {
  const faults = session.takeFaults();
  if (faults.length > 0) throw new InputError(faults.map(({ message }) => message).join('\n'));
}
