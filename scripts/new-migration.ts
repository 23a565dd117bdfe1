// Writes the migration that brings the database into line with prisma/schema.prisma.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../src/package-root.ts';
import { MIGRATIONS_FOLDER, shippedMigrations } from '../src/store/migrations.ts';
import { schemaDiff } from './schema-diff.ts';

const [name = ''] = process.argv.slice(2);
if (!/^[a-z0-9_]+$/.test(name)) {
  console.error('Name the migration in lower case and underscores, as in: npm run migration -- add_reminders');
  process.exit(2);
}

const sql = await schemaDiff(shippedMigrations(), readFileSync(packagePath('prisma', 'schema.prisma'), 'utf8'));
if (sql) {
  const timestamp = new Date().toISOString().replace(/\D/g, '').slice(0, 'YYYYMMDDhhmmss'.length);
  const folder = join(MIGRATIONS_FOLDER, `${timestamp}_${name}`);
  mkdirSync(folder);
  writeFileSync(join(folder, 'migration.sql'), sql);
  console.log(`Wrote ${join(folder, 'migration.sql')}.`);
} else {
  console.log('The migrations already match the schema.');
}
