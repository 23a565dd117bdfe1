import type { Database } from './database.ts';
import { databaseFile, postgresUrl } from './location.ts';
import type { Migration } from './migrations.ts';
import type { Safeguard } from './sqlite/open.ts';

/** Opens the database that the URL names, migrating it as needed. Only its own driver is loaded. */
export async function openDatabase(url: string, migrations?: Migration[], safeguard?: Safeguard): Promise<Database> {
  const postgres = postgresUrl(url);
  return postgres
    ? (await import('./postgres/open.ts')).openPostgres(postgres, migrations)
    : (await import('./sqlite/open.ts')).openSqlite(databaseFile(url), migrations, safeguard);
}
