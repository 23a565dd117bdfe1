// A script, because Windows cannot set a variable in front of a command.
import { runNode, tool } from './run.mjs';

runNode(
  [
    tool('vitest'),
    'run',
    '--project',
    'main',
    'test/soak',
    'test/fuzz/parsers',
    'test/crash',
    ...process.argv.slice(2),
  ],
  {
    env: { SOAK: '1' },
  },
);
