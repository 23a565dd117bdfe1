// Writes the Prisma client to src/store/generated, without using the network.
import { runNode, TO_STDERR, tool } from './run.mjs';

runNode([tool('prisma'), 'generate', '--no-hints'], {
  stdio: TO_STDERR,
  // The CLI downloads a schema engine unless it is given one. Generating never runs it, so any file will do.
  env: { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' },
});
