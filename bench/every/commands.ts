import { findRunnable } from '../../src/sandbox/client/command-line.ts';
import { SLASH_COMMANDS } from '../../test/manual/slash-commands.ts';
import type { Row } from '../row.ts';
import { type Case, cases, type Scene, scenes } from './cases.ts';
import { playHistory } from './history.ts';
import { brews, grid, SIZES, type Size, zipOf } from './inputs.ts';
import { sampled, sideBySide, type Timing, watched } from './timing.ts';
import { Venue } from './venue.ts';

function timedLine(one: Case): { user: string; typed: string } {
  const [, user = '', typed = ''] = /^(\w+): (.*)/.exec(one.at(-1) ?? '') ?? [];
  return { user, typed };
}

/** The table's cases, with one for each autocomplete that it leaves out. Throws if a command has none. */
function everyCase(size: Size): Case[] {
  const listed = cases(size);
  const firsts = new Map(listed.toReversed().map((one) => [findRunnable(SLASH_COMMANDS, timedLine(one).typed), one]));
  const missing = SLASH_COMMANDS.filter((command) => !firsts.has(command)).map(({ name }) => `/${name}`);
  if (missing.length > 0) throw new Error(`bench/every/cases.ts has no case for ${missing.join(', ')}.`);
  const completions = SLASH_COMMANDS.flatMap((command) => {
    const first = firsts.get(command) as Case;
    const { user, typed } = timedLine(first);
    const isListed = (option: string) => (one: Case) =>
      new RegExp(`^\\?/${command.name} (.* )?${option}:[^:]*$`).test(timedLine(one).typed);
    return command.options
      .filter(({ name, autocomplete }) => autocomplete && !listed.some(isListed(name)))
      .map(({ name }): Case => {
        const others = typed.replace(new RegExp(` ${name}:.*?(?= \\w+:|$)`), '');
        return [first[0], `${user}: ?${others} ${name}:`];
      });
  });
  // Before the first button, since from there on the cases make changes that last.
  return listed.toSpliced(
    listed.findIndex((one) => timedLine(one).typed.startsWith('[')),
    0,
    ...completions,
  );
}

/** Builds the game, and gives the function that puts the venue in a scene. */
async function rehearse(venue: Venue): Promise<(scene: Scene) => Promise<void>> {
  const { world, size, files } = venue;
  await playHistory(venue);
  Object.assign(files, { 'grid.md': grid(size, 2), 'brews.zip': zipOf(brews(size)) });
  await venue.play('gm: /homebrew add file:@brews.zip', 'gm: [Save]');
  const snapshots: Record<string, string> = { history: (await venue.stored()).snapshot };
  for (const [name, [from = '', ...lines]] of Object.entries(scenes(size))) {
    await venue.put(snapshots[from] ?? '');
    await venue.play(...lines);
    snapshots[name] = (await venue.stored()).snapshot;
  }
  const moveOn = () => (venue.channel = world.channel(world.nextId()));
  return async (scene) => {
    venue.channel = venue.home;
    if (scene === 'free') return void moveOn();
    if (scene !== 'lost') return venue.put(snapshots[scene] ?? '');

    moveOn();
    await venue.put(snapshots.town ?? '');
    world.deleteChannel(venue.channel);
    moveOn();
  };
}

async function timeAll(size: Size): Promise<Timing[]> {
  const all = everyCase(size);
  const venue = await Venue.open(size);
  try {
    const setScene = await rehearse(venue);
    const timings: Timing[] = [];
    let edition = 0;
    for (const one of all) {
      const [scene, ...script] = one;
      const sample = async (index: number) => {
        const lines = script.map((line) => line.replace(/^veteran/, `$&${index}`));
        const last = lines.pop() ?? '';
        if (script.some((text) => text.includes('@brew'))) {
          const fresh = brews(size, ++edition);
          Object.assign(venue.files, { 'brews.zip': zipOf(fresh), 'brew.md': fresh['marsh-beast-1.md'] });
        }
        await setScene(scene);
        await venue.play(...lines);
        const line = await venue.filled(last);
        const action = venue.action(line);
        return watched(() => venue.send(line, action));
      };
      timings.push(await sampled(labelOf(one), sample));
    }
    return timings;
  } finally {
    await venue.close();
  }
}

function labelOf(one: Case): string {
  const { typed } = timedLine(one);
  if (typed.startsWith('?')) return `Autocomplete of \`${typed.slice(1).replace(/ \w+:.*(?= \w+:)/, '')}\``;
  if (typed.startsWith('[')) return `**${typed.slice(1, -1)}** after ${labelOf(one.slice(0, 2) as Case)}`;
  return `\`${typed}\``;
}

export function benchCommands(): Promise<Row[]> {
  return sideBySide(SIZES, timeAll);
}
