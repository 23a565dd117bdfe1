import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD_STAMP, sourceFingerprint } from './freshness.mjs';
import { readJson, root, runNode, TO_STDERR, tool } from './run.mjs';

// Taken first, so that a file saved during the build makes the build stale.
const fingerprint = sourceFingerprint();
rmSync(BUILD_STAMP, { force: true });

const steps = [
  'scripts/generate.mjs',
  tool('typescript', 'tsc'),
  'dist/src/codex/compile.js',
  'scripts/build-page.mjs',
];
for (const step of steps) runNode([step], { stdio: TO_STDERR });

chmodSync(join(root, readJson('package.json').bin.delvepost), 0o755);
writeFileSync(BUILD_STAMP, fingerprint);
