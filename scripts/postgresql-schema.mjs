import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.mjs';

export const SCHEMA = join(root, 'prisma', 'schema.prisma');

/** It is the schema as of the latest migration, which is what the next one is written against. */
export const POSTGRESQL_SCHEMA = join(root, 'prisma', 'postgresql', 'schema.prisma');

/** The one schema, as PostgreSQL's. */
export function derivedSchema() {
  return readFileSync(SCHEMA, 'utf8')
    .replace(/^\/\/.*\n/, '// Derived from ../schema.prisma by `npm run migration`. Make changes there.\n')
    .replace('provider = "sqlite"', 'provider = "postgresql"')
    .replace('../src/store/generated/sqlite', '../../src/store/generated/postgresql');
}
