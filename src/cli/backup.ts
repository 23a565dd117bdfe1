import { resolve } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../input-error.ts';

export function register(program: Command): void {
  program
    .command('backup')
    .description('copy the SQLite database, safely even while the bot runs')
    .argument('[file]', 'a new file (default: one in the backups folder beside the database)')
    .action(backup);
}

async function backup(file?: string): Promise<void> {
  const [{ readSettings }, { databaseFile, postgresUrl }, { Backups }, { copyDatabase }, { refuseStaleLog }] =
    await Promise.all([
      import('./settings.ts'),
      import('../store/location.ts'),
      import('../store/sqlite/backups.ts'),
      import('../store/sqlite/copy.ts'),
      import('../store/sqlite/stale-log.ts'),
    ]);
  const { databaseUrl } = readSettings();
  if (postgresUrl(databaseUrl))
    throw new InputError(
      'This copies only SQLite. For PostgreSQL, use: pg_dump --format=custom --file=delvepost.dump "$DATABASE_URL"',
    );
  await refuseStaleLog(databaseUrl);
  const database = databaseFile(databaseUrl);
  if (file) await copyDatabase(database, resolve(file));
  const path = file ? resolve(file) : await new Backups(database, Date.now).byHand();
  console.log(`${database} is backed up to ${path}`);
}
