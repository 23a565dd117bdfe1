import type { Item } from '../../rules/catalogue/item.ts';
import { freshStream } from '../../rules/dice/stream.ts';
import { nextId } from '../../rules/ids.ts';
import { levelId } from '../dungeon/conventions.ts';
import type { Level, Stairs } from '../dungeon/level.ts';
import { levelOf } from '../explore/whereabouts.ts';
import type { Play } from '../play.ts';
import { stockLevel } from '../stocking/stock-level.ts';
import type { GeneratorEvent } from './events.ts';
import { type Flight, GENERATOR_LIMITS, generateLevel } from './level.ts';
import { cutStairs, leadsNowhere, linkTo } from './links.ts';
import { rollTheme, type Theme } from './theme.ts';

/** A level to be made in a running game. */
export interface Commission {
  dungeon: string;
  depth: number;
  /** The level whose place it takes. With none, it goes below the deepest. */
  replaces?: Level;
  theme?: Theme;
  rooms?: number;
}

/** From the top down. */
export function levelsOf(play: Play, dungeon: string): Level[] {
  return [...play.levels.values()].filter((level) => level.dungeon === dungeon).sort((a, b) => a.number - b.number);
}

/** An item that is only left over from a level since replaced may serve again. */
function isTaken(play: Play, key: Item, replaces?: Level): boolean {
  const existing = play.catalogue.items.find(key.id);
  if (!existing) return false;
  const opensAnother = [...play.levels.values()].some(
    (level) =>
      level !== replaces &&
      [...level.doors, ...level.stairs].some(
        ({ gate }) => gate?.condition.type === 'has-item' && gate.condition.item === key.id,
      ),
  );
  const carried = play.game.party.some((one) => one.kind === 'character' && one.items.some((s) => s.item === key.id));
  return opensAnother || carried || existing.description !== key.description;
}

/** A replacement keeps the old level's ways on and off it. A new level meets all the loose stairs of the deepest. */
function flightsFor(play: Play, { dungeon, depth, replaces }: Commission): Flight[] {
  const levels = levelsOf(play, dungeon);
  const deepest = levels.at(-1)?.number ?? 0;
  const flights: Flight[] = replaces
    ? replaces.stairs.filter(({ kind, to }) => (to ? to.level !== replaces.id : kind === 'out'))
    : levels
        .filter(({ number }) => number === deepest)
        .flatMap(({ id, stairs }) =>
          stairs.filter(leadsNowhere).map(({ x, y }): Flight => ({ kind: 'up', to: { level: id, x, y } })),
        );
  const onward = depth >= deepest && depth < GENERATOR_LIMITS.deepest;
  return [
    ...flights.map(({ kind, to }) => (to ? { kind, to } : { kind })),
    ...(onward ? [{ kind: 'down' as const }] : []),
  ];
}

function ensureStairhead(play: Play, dungeon: string): GeneratorEvent['stairhead'] {
  const levels = levelsOf(play, dungeon);
  const above = levels.at(-1);
  if (!above || levels.some(({ number, stairs }) => number === above.number && stairs.some(leadsNowhere))) return;
  return { depth: above.number, room: cutStairs(play, above)?.key };
}

/** Puts an unstocked level in play. It has a stream of its own, so it is the same whenever it is made. */
export function makeLevel(play: Play, commission: Commission): GeneratorEvent {
  const { dungeon, depth, replaces, rooms } = commission;
  const { game, catalogue } = play;
  const id = replaces?.id ?? levelId(dungeon, depth);
  const stream = freshStream(game.dice.seed, `generating ${id}${replaces ? ` ${nextId(game.ids, 'reroll')}` : ''}`);
  const recent = levelsOf(play, dungeon).filter(({ number }) => number <= depth);
  const rolled = rollTheme(catalogue, stream, recent);
  const { theme = rolled } = commission;
  const stairhead = replaces ? undefined : ensureStairhead(play, dungeon);
  const { level, key, puzzle } = generateLevel(catalogue, stream, {
    id,
    dungeon,
    number: depth,
    theme,
    rooms,
    flights: flightsFor(play, commission),
    isTaken: (item) => isTaken(play, item, replaces),
  });
  if (!catalogue.items.find(key.id)) play.addItems([key]);
  // A treasure map may have marked the old level.
  delete game.explored[id];
  play.revise(level);
  linkTo(play, level);
  return { type: 'level-generated', levelId: id, depth, theme: theme.name, puzzle, stairhead };
}

/**
 * Where stairs on the party's level lead. Those that go down from the bottom of a dungeon get a level made for them.
 * It is stocked even in a game with a referee, who has had no chance to do it.
 */
export function destinationOf(play: Play, stairs: Stairs): Stairs['to'] {
  if (!leadsNowhere(stairs)) return stairs.to;
  const { id, dungeon, number, stairs: flights } = levelOf(play);
  if (number >= GENERATOR_LIMITS.deepest || levelsOf(play, dungeon).some((level) => level.number > number)) return;
  const made = makeLevel(play, { dungeon, depth: number + 1 });
  // The list of its contents would spoil the game of a referee who also plays.
  stockLevel({ ...play, tell() {} }, levelOf(play, made.levelId));
  play.tell({ ...made, unasked: true }, 'referee');
  return levelOf(play, id).stairs[flights.indexOf(stairs)]?.to;
}
