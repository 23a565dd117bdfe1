// Installs and builds if need be, so that `npm start` or `npm test` is all that a fresh clone takes.
// It runs before anything is installed, so it uses only Node's own modules.
import { isBuilt, isInstalled } from './freshness.mjs';
import { runNode, TO_STDERR } from './run.mjs';

// Otherwise npm links the global package to its temporary clone, unpacks into that while it is built, and deletes it.
const { npm_config_global, npm_config_install_links, _PACOTE_NO_PREPARE_: fromGit } = process.env;
if (fromGit && npm_config_global === 'true' && npm_config_install_links !== 'true') {
  console.error(
    'To install globally from a git URL, npm needs one more option: npm install --global --install-links URL',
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
