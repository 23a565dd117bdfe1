// The tests that need the sample files and Discord's OpenAPI description, which are kept beside the repository.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { root, runNode, tool } from './run.mjs';

if (existsSync(join(root, '..', 'shared'))) {
  runNode([tool('vitest'), 'run', '--project', 'samples']);
  runNode([tool('vitest'), 'run', '--project', 'main', 'test/scenarios'], { env: { VALIDATE_OPENAPI: '1' } });
} else {
  console.log('Skipped the sample tests and the OpenAPI check, because ../shared is absent.');
}
