import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../input-error.ts';
import { packagePath } from '../package-root.ts';

export type Dialect = 'sqlite' | 'postgresql';

export interface Migration {
  name: string;
  script: string;
}

export const MIGRATIONS_FOLDERS: Record<Dialect, string> = {
  sqlite: packagePath('prisma', 'migrations'),
  postgresql: packagePath('prisma', 'postgresql', 'migrations'),
};

/** Oldest first. */
export function shippedMigrations(dialect: Dialect = 'sqlite'): Migration[] {
  const folder = MIGRATIONS_FOLDERS[dialect];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => ({ name, script: readFileSync(join(folder, name, 'migration.sql'), 'utf8') }));
}

/** Refuses a database that has had a migration which is not among the `known`. */
export function pendingMigrations(known: Migration[], applied: readonly string[], location: string): Migration[] {
  if (applied.some((name) => !known.some((migration) => migration.name === name))) {
    throw new InputError(`The database at ${location} comes from a newer Delvepost, so upgrade before opening it.`);
  }
  return known.filter(({ name }) => !applied.includes(name));
}

/** Applies the migration and records it, both or neither, in the table where `prisma migrate` would. */
export function migrationScript(dialect: Dialect, { name, script }: Migration): string {
  const checksum = createHash('sha256').update(script).digest('hex');
  const [begin, time] = dialect === 'sqlite' ? ['BEGIN IMMEDIATE', 'DATETIME'] : ['BEGIN', 'TIMESTAMPTZ'];
  return `
    ${begin};
    CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
      "id" TEXT NOT NULL PRIMARY KEY,
      "checksum" TEXT NOT NULL,
      "migration_name" TEXT NOT NULL,
      "started_at" ${time} NOT NULL DEFAULT current_timestamp,
      "finished_at" ${time},
      "rolled_back_at" ${time},
      "applied_steps_count" INTEGER NOT NULL DEFAULT 0,
      "logs" TEXT
    );
    ${script}
    ;
    INSERT INTO "_prisma_migrations" ("id", "checksum", "migration_name", "finished_at", "applied_steps_count")
    VALUES ('${randomUUID()}', '${checksum}', '${name}', current_timestamp, 1);
    COMMIT`;
}
