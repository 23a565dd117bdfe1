import { levelId } from '../../crawl/dungeon/conventions.ts';
import { type Cell, cellKey } from '../../crawl/dungeon/grid.ts';
import type { Level, Stairs, Trap } from '../../crawl/dungeon/level.ts';
import { didYouMean } from '../fault.ts';
import type { LevelOutline } from './outline.ts';
import { type Destination, squareNamed } from './schemas.ts';
import type { Written } from './written.ts';

const RETURNING: Partial<Record<Stairs['kind'], Stairs['kind']>> = { up: 'down', down: 'up' };

interface Arrival {
  destination: Pick<Destination, 'room' | 'square'>;
  written: Written;
  /** The kind of stairs to arrive on, if the destination has them. */
  landing?: Stairs['kind'];
}

interface Link extends Arrival {
  destination: Destination;
  from: LevelOutline;
  join(to: Cell & { level: string }): void;
}

/** Where stairs and chutes lead. They are joined up last, since they may name a level that is yet to be read. */
export class Links {
  readonly #links: Link[] = [];

  constructor(private readonly outlines: readonly LevelOutline[]) {}

  stairs(stairs: Stairs, destination: Destination, from: LevelOutline, written: Written): void {
    const landing = RETURNING[stairs.kind];
    if (!landing) written.error('A way out leads to the town.', 'Draw < or > for stairs to another level.');
    else this.#links.push({ destination, from, written, landing, join: (to) => Object.assign(stairs, { to }) });
  }

  chute(trap: Trap, destination: Destination, from: LevelOutline, written: Written): void {
    this.#links.push({ destination, from, written, join: (chute) => Object.assign(trap, { chute }) });
  }

  join(levels: readonly Level[]): void {
    for (const link of this.#links) {
      const { destination, from, written } = link;
      const level = findLevel(destination.dungeon ?? from.dungeon, destination.level, written, this.outlines, levels);
      const cell = level && arrival(link, level);
      if (cell) link.join({ level: level.id, x: cell.x, y: cell.y });
    }
    joinReturns(levels);
    for (const level of levels) joinNeighbours(level, levels);
  }
}

/** A level whose map has faults is not found, and that is no further fault. */
export function findLevel(
  dungeon: string,
  typed: string,
  written: Written,
  outlines: readonly LevelOutline[],
  levels: readonly Level[],
): Level | undefined {
  const label = typed.replace(/^level\s*/i, '');
  const id = levelId(dungeon, label);
  if (outlines.some((outline) => outline.id === id)) return levels.find((level) => level.id === id);
  const others = outlines.map((outline) => outline.dungeon).filter((name) => name !== dungeon);
  return written.error(`${dungeon} has no level ${label}.`, didYouMean(dungeon, others));
}

export function arrival({ destination, landing, written }: Arrival, level: Level): Cell | undefined {
  const { room: key, square } = destination;
  const landings = level.stairs.filter(({ kind }) => kind === landing);
  if (square) {
    const cell = squareNamed(square);
    if (cell && level.floor[cell.y]?.[cell.x] === '.') return cell;
    return written.error(`Level ${level.number} has no floor at “${square}”.`, 'Give a column and a row: "4,7".');
  }
  if (!key) {
    if (landings.length === 1) return landings[0];
    const suggestion = `Name a room, as in “{ level: ${level.number}, room: ${level.rooms[0]?.key ?? 1} }”.`;
    return written.error(`Cannot tell where on level ${level.number} this leads.`, suggestion);
  }
  const room = level.rooms.find((one) => one.key === key.toUpperCase());
  if (!room) return written.error(`Level ${level.number} has no room ${key}.`);
  const inside = new Set(room.cells.map(cellKey));
  return landings.find((stairs) => inside.has(cellKey(stairs))) ?? room.cells[0];
}

/** Stairs that others arrive on lead back to them, unless the author says otherwise. */
function joinReturns(levels: readonly Level[]): void {
  const flights = levels.flatMap(({ id, stairs }) => stairs.map((flight) => ({ level: id, flight })));
  const bySquare = new Map(flights.map(({ level, flight }) => [`${level} ${cellKey(flight)}`, flight]));
  for (const { level, flight } of flights) {
    const landing = flight.to && bySquare.get(`${flight.to.level} ${cellKey(flight.to)}`);
    if (landing && landing.kind === RETURNING[flight.kind]) landing.to ??= { level, x: flight.x, y: flight.y };
  }
}

/** The one flight down that is left meets the one flight up that is left on the level below. */
function joinNeighbours(upper: Level, levels: readonly Level[]): void {
  const loose = (level: Level, kind: Stairs['kind']): Stairs[] =>
    level.stairs.filter((stairs) => stairs.kind === kind && !stairs.to);
  const lower = levels.find(({ id }) => id === levelId(upper.dungeon, upper.number + 1));
  const [down, ...otherDowns] = loose(upper, 'down');
  const [up, ...otherUps] = lower ? loose(lower, 'up') : [];
  if (!lower || !down || !up || otherDowns.length + otherUps.length > 0) return;
  down.to = { level: lower.id, x: up.x, y: up.y };
  up.to = { level: upper.id, x: down.x, y: down.y };
}
