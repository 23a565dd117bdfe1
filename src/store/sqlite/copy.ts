import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InputError } from '../../input-error.ts';
import { threadFor } from '../../thread-pool.ts';

const FILE_FAULTS: Record<string, string> = {
  EEXIST: 'that file exists already, and a backup never replaces one',
  ENOENT: 'that folder does not exist',
  ENOTDIR: 'that folder does not exist',
  EACCES: 'that folder cannot be written to',
  EROFS: 'that folder cannot be written to',
  ENOSPC: 'the disk is full',
};

export class BackupError extends InputError {
  constructor(from: string, to: string, fault: string) {
    super(`${from} could not be backed up to ${to}: ${FILE_FAULTS[fault] ?? fault}.`);
  }
}

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** The driver is synchronous, so it would hold up every game if it ran on the main thread. */
async function copyOnThread(from: string, to: string): Promise<void> {
  const thread = threadFor(new URL('copy-thread', import.meta.url));
  const fault: string | undefined = await thread.run({ from, to }).finally(() => thread.destroy());
  if (fault) throw new Error(fault);
}

/** A link, unlike a rename, fails if the name is taken. Some file systems have no links. */
async function giveName(partial: string, to: string): Promise<void> {
  await link(partial, to).catch((error: unknown) => (existsSync(to) ? Promise.reject(error) : rename(partial, to)));
  // Windows cannot sync a folder.
  await sync(dirname(to), 'r').catch(() => {});
}

/** Makes a checked copy of a database that may be in use. It appears whole or not at all, and replaces nothing. */
export async function copyDatabase(from: string, to: string): Promise<void> {
  if (!existsSync(from)) throw new BackupError(from, to, 'there is no such database');
  if (existsSync(to)) throw new BackupError(from, to, 'EEXIST');
  const partial = `${to}.${randomUUID().slice(0, 8)}.partial`;
  try {
    // It holds every game's secrets.
    await writeFile(partial, '', { flag: 'wx', mode: 0o600 });
    await copyOnThread(from, partial);
    await sync(partial, 'r+');
    await giveName(partial, to);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new BackupError(from, to, code in FILE_FAULTS ? code : message);
  } finally {
    await Promise.allSettled([rm(partial), rm(`${partial}-journal`)]);
  }
}
