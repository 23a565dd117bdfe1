// Writes the Prisma clients to src/store/generated, without using the network.
import { POSTGRESQL_SCHEMA, SCHEMA } from './postgresql-schema.mjs';
import { runNode, TO_STDERR, tool } from './run.mjs';

for (const schema of [SCHEMA, POSTGRESQL_SCHEMA]) {
  runNode([tool('prisma'), 'generate', '--no-hints', '--schema', schema], {
    stdio: TO_STDERR,
    // The CLI downloads a schema engine unless it is given one. Generating never runs it, so any file will do.
    env: { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' },
  });
}
