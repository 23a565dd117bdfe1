import { open, stat } from 'node:fs/promises';
import { InputError } from '../../input-error.ts';
import { databaseFile, postgresUrl } from '../location.ts';

/** Where SQLite's header says how the file is journalled, and what it says for a backup. A database in use has 2. */
const JOURNAL = { at: 18, ofBackup: 1 };

/**
 * Refuses a backup that has been restored beside the old database's write-ahead log, which SQLite would write into it.
 * Call it before the process opens the database: closing any handle on a file drops all of the process's locks on it.
 */
export async function refuseStaleLog(url: string): Promise<void> {
  if (postgresUrl(url)) return;
  const file = databaseFile(url);
  const log = await stat(`${file}-wal`).catch(() => undefined);
  const handle = log?.size ? await open(file).catch(() => undefined) : undefined;
  const header = await handle?.read(Buffer.alloc(1), 0, 1, JOURNAL.at).finally(() => handle.close());
  if (header?.buffer[0] === JOURNAL.ofBackup)
    throw new InputError(
      `${file} is a restored backup, but ${file}-wal is left from the database that it replaced and would corrupt it. Move the -wal and -shm files away first.`,
    );
}
