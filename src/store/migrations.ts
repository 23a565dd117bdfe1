import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SqlDriverAdapter } from '@prisma/driver-adapter-utils';
import { packagePath } from '../package-root.ts';
import { sql } from './sql.ts';

export interface Migration {
  name: string;
  script: string;
}

export const MIGRATIONS_FOLDER = packagePath('prisma', 'migrations');

/** The table that `prisma migrate` keeps, so that Prisma's own tools understand the database. */
const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "checksum" TEXT NOT NULL,
    "migration_name" TEXT NOT NULL,
    "started_at" DATETIME NOT NULL DEFAULT current_timestamp,
    "finished_at" DATETIME,
    "rolled_back_at" DATETIME,
    "applied_steps_count" INTEGER NOT NULL DEFAULT 0,
    "logs" TEXT
  )`;

/** Oldest first. */
export function shippedMigrations(): Migration[] {
  return readdirSync(MIGRATIONS_FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => ({ name, script: readFileSync(join(MIGRATIONS_FOLDER, name, 'migration.sql'), 'utf8') }));
}

/** Writes nothing, even to a database that has no history yet. */
export async function appliedMigrations(driver: SqlDriverAdapter): Promise<string[]> {
  const history = await driver.queryRaw(sql`SELECT 1 FROM sqlite_master WHERE name = '_prisma_migrations'`);
  if (history.rows.length === 0) return [];
  const { rows } = await driver.queryRaw(sql`SELECT "migration_name" FROM "_prisma_migrations"`);
  return rows.map(([name]) => String(name));
}

/** Applies the migration and records it, both or neither. */
export async function applyMigration(driver: SqlDriverAdapter, { name, script }: Migration): Promise<void> {
  const checksum = createHash('sha256').update(script).digest('hex');
  const now = Date.now();
  // Rebuilding a table drops the old one, which would delete its children if foreign keys were on.
  // The migration's own pragma is too late, since it does nothing inside a transaction.
  await driver.executeScript('PRAGMA foreign_keys = OFF');
  try {
    await driver.executeScript(`
      BEGIN IMMEDIATE;
      ${CREATE_HISTORY};
      ${script}
      ;
      INSERT INTO "_prisma_migrations"
        ("id", "checksum", "migration_name", "started_at", "finished_at", "applied_steps_count")
      VALUES ('${randomUUID()}', '${checksum}', '${name}', ${now}, ${now}, 1);
      COMMIT`);
  } finally {
    await driver.executeScript('PRAGMA foreign_keys = ON');
  }
}
