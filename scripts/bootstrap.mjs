// Installs and builds if need be, so that `npm start` or `npm test` is all that a fresh clone takes.
// It runs before anything is installed, so it uses only Node's own modules.
import { isBuilt, isInstalled } from './freshness.mjs';
import { runNode, TO_STDERR } from './run.mjs';

if (!isInstalled()) {
  const npm = process.env.npm_execpath;
  if (!npm) {
    console.error('Run this through npm, as in: npm start');
    process.exit(2);
  }
  console.error('Installing dependencies…');
  // The build needs the development tools even where NODE_ENV is "production". No dependency needs its install script.
  runNode([npm, 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], { stdio: TO_STDERR });
}

if (!isBuilt()) {
  console.error('Building…');
  runNode(['scripts/build.mjs']);
}
