// `npm start`. npm passes signals only to the shell that it starts, so package.json has that shell `exec` this script,
// which becomes the bot. Windows has no `exec`, and so gets to the second half of that line.
import './bootstrap.mjs';

process.argv.splice(2, 0, 'start');
await import('../dist/src/cli/main.js');
