import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import type { Item } from '../../rules/catalogue/item.ts';
import { pick, type Stream } from '../../rules/dice/stream.ts';
import type { ThemeRow } from '../../rules/tables/themes.ts';
import { USUAL_WANDERING } from '../dungeon/conventions.ts';
import type { Cell } from '../dungeon/grid.ts';
import type { Cache, Level, Room, Stairs } from '../dungeon/level.ts';
import { best, between, deck } from './chance.ts';
import type { Diggings, Space } from './diggings.ts';
import type { GeneratorEvent } from './events.ts';
import { countRooms, drawPlan, type Plan } from './plan.ts';
import { type Puzzle, rollPuzzle } from './puzzle.ts';
import { drawRooms, type Theme } from './theme.ts';

export const GENERATOR_LIMITS = { fewestRooms: 6, mostRooms: 40, deepest: 20 } as const;

/** Stairs that have yet to be given a square. */
export type Flight = Omit<Stairs, keyof Cell>;

export interface Brief extends Pick<Level, 'id' | 'dungeon' | 'number'> {
  theme: Theme;
  /** From 12 to 16 when absent. */
  rooms?: number;
  /** The level's stairs come in this order. Those down are put beyond the gate, and the rest before it. */
  flights: Flight[];
  isTaken(key: Item): boolean;
}

export interface Generated {
  level: Level;
  /** The adventure must hold it as an item of its own. */
  key: Item;
  puzzle: GeneratorEvent['puzzle'];
}

const HOARD: Cache = { coins: {}, items: [], types: [], unguarded: true };

/** The square of a room that is furthest from all of `others`. */
export function quietCorner(cells: readonly Cell[], others: readonly Cell[]): Cell {
  const clearance = (cell: Cell): number => Math.min(...others.map(({ x, y }) => Math.hypot(x - cell.x, y - cell.y)));
  const { x, y } = best(cells, clearance) as Cell;
  return { x, y };
}

/** The first flight up is in the arrival and the first down in the descent. Any more are spread over their zones. */
function placeStairs({ rooms: all, arrival, descent }: Plan, flights: readonly Flight[]): Stairs[] {
  const stairs: Stairs[] = [];
  const turns = new Map<Space, number>();
  for (const flight of flights) {
    const first = flight.kind === 'down' ? descent : arrival;
    const rooms = [first, ...all.filter((one) => one.zone === first.zone && one !== first)];
    const turn = turns.get(first) ?? 0;
    turns.set(first, turn + 1);
    const { cells, mouths } = rooms[turn % rooms.length] ?? first;
    stairs.push({ ...quietCorner(cells, [...mouths.map(({ cell }) => cell), ...stairs]), ...flight });
  }
  return stairs;
}

function keyOf({ rooms }: Plan, room: Space): string {
  return String(rooms.indexOf(room) + 1);
}

function furnish(stream: Stream, theme: Theme, plan: Plan, rows: readonly ThemeRow[], puzzle: Puzzle): Room[] {
  const vault = deck(stream, theme.rows('vault'));
  const detail = deck(stream, theme.rows('detail'));
  const contentsOf = (space: Space): { row: ThemeRow; more?: string } & Partial<Room> => {
    // The arrival counts as stocked, so that a party always has somewhere to fall back to.
    if (space === plan.arrival)
      return { row: pick(stream, theme.rows('arrival')), stocked: { contents: 'empty', treasure: false } };
    if (space === plan.descent) return { row: pick(stream, theme.rows('descent')) };
    if (plan.vaults.includes(space)) return { row: vault(), caches: [{ ...HOARD, container: 'coffer' }] };
    const row = rows[plan.ordinary.indexOf(space)] as ThemeRow;
    if (space === plan.keyRoom) return { row, more: puzzle.cacheText, caches: [puzzle.cache] };
    if (space === plan.gatehouse) return { row, more: puzzle.gateText };
    return { row, more: stream.die(2) === 1 ? detail().text : undefined };
  };
  return plan.rooms.map((space) => {
    const { row, more, ...contents } = contentsOf(space);
    const description = more ? `${row.text} ${more}` : row.text;
    return { key: keyOf(plan, space), name: row.name, cells: space.cells, description, caches: [], ...contents };
  });
}

/** The floor as rows of text, and what moves anything on it to match. */
function survey({ spaces }: Diggings): { floor: string[]; shift<T extends Cell>(item: T): T } {
  const cells = spaces.flatMap((space) => space.cells);
  const [left, top] = [Math.min(...cells.map(({ x }) => x)), Math.min(...cells.map(({ y }) => y))];
  const shift = <T extends Cell>(item: T): T => ({ ...item, x: item.x - left, y: item.y - top });
  const rows: string[][] = [];
  for (const { x, y } of cells.map(shift)) {
    rows[y] ??= [];
    rows[y][x] = '.';
  }
  return { floor: rows.map((row) => Array.from(row, (mark) => mark ?? ' ').join('')), shift };
}

/** An unstocked level. The same stream and brief give the same one. */
export function generateLevel(catalogue: Catalogue, stream: Stream, brief: Brief): Generated {
  const { id, dungeon, number, theme, flights, rooms = between(stream, 12, 16) } = brief;
  const { vaults, ordinary } = countRooms(rooms);
  const rows = drawRooms(catalogue, stream, theme, ordinary);
  const puzzle = rollPuzzle(stream, theme, brief.isTaken);
  const shapes = rows.map(({ part }) => part);
  const plan = drawPlan(stream, shapes, vaults, puzzle.door);
  const { floor, shift } = survey(plan.diggings);
  const level: Level = {
    id,
    dungeon,
    number,
    floor,
    walls: plan.diggings.walls().map(shift),
    doors: plan.diggings.doors.map(shift),
    stairs: placeStairs(plan, flights).map(shift),
    rooms: furnish(stream, theme, plan, rows, puzzle).map((room) => ({ ...room, cells: room.cells.map(shift) })),
    wandering: USUAL_WANDERING,
  };
  const { key, door } = puzzle;
  return {
    level,
    key,
    puzzle: {
      key: key.name,
      keyRoom: keyOf(plan, plan.keyRoom),
      gate: door.name,
      gateRoom: keyOf(plan, plan.gatehouse),
    },
  };
}
