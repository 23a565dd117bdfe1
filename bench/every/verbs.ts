import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createProgram } from '../../src/cli/program.ts';
import { DELVEPOST, databaseIn } from '../executable.ts';
import type { Row } from '../row.ts';
import { withScratch } from '../scratch.ts';
import { playHistory } from './history.ts';
import { brews, numbers, SIZES, type Size } from './inputs.ts';
import { sampled, sideBySide, type Timing } from './timing.ts';
import { Venue } from './venue.ts';

/** Each command line, and for one that runs until it is stopped, what it says when it is ready. */
function cases({ times }: Size): [line: string, ready?: string][] {
  return [
    ['backup'],
    ['start', 'is ready'],
    ['sandbox --port 0', 'is open'],
    ['play script.txt'],
    ['check adventure.md'],
    ['check brews'],
    ['import adventure.md'],
    ['codex monsters --content brews'],
    ['site out --content brews'],
    [`npc --class magic-user --level ${times} --auto --seed 1`],
    [`simulate ${times} goblin --runs ${200 * times}`],
    ['verify game.json.gz'],
  ];
}

function script({ times }: Size): string {
  const trips = numbers(5 * times).flatMap((room) => [`gm: /ref move where:Cell ${room}`, 'ana: /look']);
  return ['gm: /game start file:@adventure.md seed:1', 'ana: /join name:Ilse class:fighter', ...trips].join('\n');
}

/** Fills the folder with every file that the cases name, and with the database of a game. */
async function furnish(folder: string, size: Size): Promise<void> {
  const venue = await Venue.open(size, databaseIn(folder));
  await playHistory(venue).finally(() => venue.close());
  const entries = Object.entries(brews(size)).map(([name, text]) => [join('brews', name), text] as const);
  for (const [name, data] of [...Object.entries({ ...venue.files, 'script.txt': script(size) }), ...entries]) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), data);
  }
}

async function run(line: string, ready: string | undefined, cwd: string, env: NodeJS.ProcessEnv) {
  // Backups are named by the second, and never replace one another.
  rmSync(join(cwd, 'backups'), { recursive: true, force: true });
  const start = performance.now();
  const child = spawn(process.execPath, [...DELVEPOST, ...line.split(' ')], { cwd, env });
  let [output, readyAt] = ['', 0];
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      output += text;
      if (!ready || readyAt || !output.includes(ready)) return;
      readyAt = performance.now();
      child.kill();
    });
  }
  const [code] = await once(child, 'close');
  if (ready ? !readyAt : code !== 0) throw new Error(`delvepost ${line} failed:\n${output.slice(-2000)}`);
  return { ms: (readyAt || performance.now()) - start };
}

function timeAll(size: Size): Promise<Timing[]> {
  return withScratch(async ({ token, apiUrl }, folder) => {
    await furnish(folder, size);
    const env = { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, DATABASE_URL: databaseIn(folder) };
    const timings: Timing[] = [];
    for (const [line, ready] of cases(size)) {
      // The sandbox takes no input but its content.
      const content = line.startsWith('sandbox') ? { CONTENT_DIR: 'brews' } : {};
      timings.push(await sampled(`\`delvepost ${line}\``, () => run(line, ready, folder, { ...env, ...content })));
    }
    return timings;
  });
}

export function benchVerbs(): Promise<Row[]> {
  const covered = SIZES.flatMap(cases).map(([line]) => line.split(' ')[0]);
  const missing = createProgram()
    .commands.map((verb) => verb.name())
    .filter((name) => !covered.includes(name));
  if (missing.length > 0) throw new Error(`bench/every/verbs.ts has no case for ${missing.join(', ')}.`);
  return sideBySide(SIZES, timeAll);
}
