// Installs and builds if need be, so that `npm start` or `npm test` is all that a fresh clone takes.
// It runs before anything is installed, so it uses only Node's own modules.
import { isBuilt, isInstalled } from './freshness.mjs';
import { runNode, TO_STDERR } from './run.mjs';

// To prepare a git clone, npm runs a second npm. With --global, the two write over each other in the global folder,
// and what is left is broken more often than not.
if (process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_global === 'true') {
  console.error(
    'npm cannot build a global package straight from git. Run `npm pack URL`, and install the file it makes.',
  );
  process.exit(2);
}

if (!isInstalled()) {
  const npm = process.env.npm_execpath;
  if (!npm) {
    console.error('Run this through npm, as in: npm start');
    process.exit(2);
  }
  console.error('Installing dependencies…');
  // The build needs the development tools even where NODE_ENV is "production". No dependency needs its install script.
  const options = ['--global=false', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  runNode([npm, 'ci', ...options], { stdio: TO_STDERR });
}

if (!isBuilt()) {
  console.error('Building…');
  runNode(['scripts/build.mjs']);
}
