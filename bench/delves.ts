import { loadCatalogue } from '../src/codex/load.ts';
import type { Adventure } from '../src/crawl/dungeon/adventure.ts';
import { Playthrough, type Step } from '../src/forecast/player/playthrough.ts';
import { readAdventure } from '../src/importers/index.ts';
import { loadShippedAdventure } from '../src/importers/shipped.ts';
import { freshStream } from '../src/rules/dice/stream.ts';
import { gridDungeon } from '../test/support/grid-dungeon.ts';

const DELVES = 30;
export const CLASSES = ['fighter', 'fighter', 'dwarf', 'cleric', 'thief', 'magic-user'];

export const catalogue = await loadCatalogue();
export const starter = await loadShippedAdventure('starter', catalogue);

export function dungeonOf(rooms: number, columns = 12, seed = 'bench'): Adventure {
  const text = gridDungeon({ rooms, columns, depths: [1] }, freshStream(seed, 'map'));
  const { adventure, faults } = readAdventure({ name: 'grid.md', text }, catalogue);
  if (!adventure) throw new Error(JSON.stringify(faults));
  return adventure;
}

/** Who the players are to Discord, and when they begin. */
interface Seating {
  idOf(name: string): string;
  at: number;
}

export function newGame(
  adventure: Adventure,
  seed: number,
  { idOf, at }: Seating = { idOf: String, at: 0 },
): Playthrough {
  const company = Object.fromEntries(CLASSES.map((className, seat) => [idOf(`player-${seat}`), className]));
  return new Playthrough(catalogue, adventure, { company, at, seed: `bench ${seed}`, ruleset: {} });
}

export function nextStep(game: Playthrough): Step {
  const step = game.step();
  if (!step) throw new Error('The automatic player is stuck.');
  return step;
}

/** Every command of the first expedition of many games, from the first `/join` to the return or the wipe. */
export function firstDelves(adventure: Adventure, seating?: Seating): Step[] {
  const steps: Step[] = [];
  for (let seed = 0; seed < DELVES; seed++) {
    for (const game = newGame(adventure, seed, seating); game.expeditions === 0; ) steps.push(nextStep(game));
  }
  return steps;
}
