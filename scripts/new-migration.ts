// Writes the migrations that bring both databases into line with prisma/schema.prisma.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Dialect, MIGRATIONS_FOLDERS, shippedMigrations } from '../src/store/migrations.ts';
import { derivedSchema, POSTGRESQL_SCHEMA, SCHEMA } from './postgresql-schema.mjs';
import { schemaChange, sqliteDrift } from './schema-diff.ts';

const [name = ''] = process.argv.slice(2);
if (!/^[a-z0-9_]+$/.test(name)) {
  console.error('Name the migration in lower case and underscores, as in: npm run migration -- add_reminders');
  process.exit(2);
}
const timestamp = new Date().toISOString().replace(/\D/g, '').slice(0, 'YYYYMMDDhhmmss'.length);

function write(dialect: Dialect, sql?: string): void {
  if (!sql) {
    console.log(`The ${dialect} migrations already match the schema.`);
    return;
  }
  const folder = join(MIGRATIONS_FOLDERS[dialect], `${timestamp}_${name}`);
  mkdirSync(folder);
  writeFileSync(join(folder, 'migration.sql'), sql);
  console.log(`Wrote ${join(folder, 'migration.sql')}.`);
}

write('sqlite', await sqliteDrift(shippedMigrations(), readFileSync(SCHEMA, 'utf8')));
write('postgresql', await schemaChange(readFileSync(POSTGRESQL_SCHEMA, 'utf8'), derivedSchema()));
writeFileSync(POSTGRESQL_SCHEMA, derivedSchema());
