import { remember } from '../../rules/remember.ts';
import { type Cell, cellKey, DIRECTIONS, type Direction, type Edge, edgeKey, edgeOf, neighbour } from './grid.ts';
import type { Door, Level, Room, Stairs } from './level.ts';

export interface Square extends Cell {
  index: number;
  place: Place;
  /** To every neighbour that no wall cuts off. */
  ways: Way[];
}

/** One step from a square to the next. */
export interface Way {
  direction: Direction;
  from: Square;
  to: Square;
  /** The same in both directions. */
  key: string;
  /** Something that opens and shuts. */
  door?: Door;
  arch?: boolean;
}

/** Where the party can be: a room, an open stretch of wide passage, or one square of corridor. */
export interface Place {
  /** The index of its first square, which no change to the level's key can alter. */
  id: number;
  room?: Room;
  squares: Square[];
  /** Those of its squares' ways that lead out of it. */
  ways: Way[];
  stairs: Stairs[];
}

/** A level's cells joined up into places. Derived, shared between games, and never stored. */
export interface Layout {
  level: Level;
  squares: readonly Square[];
  squareAt(cell: Cell): Square;
}

export const layoutOf: (level: Level) => Layout = remember(lay);

function lay(level: Level): Layout {
  const grid = level.floor.map((): Square[] => []);
  const squares: Square[] = [];
  for (const [y, row] of grid.entries()) {
    const line = level.floor[y] ?? '';
    for (let x = line.indexOf('.'); x >= 0; x = line.indexOf('.', x + 1)) {
      const place: Place = { id: squares.length, squares: [], ways: [], stairs: [] };
      const square: Square = { x, y, index: squares.length, place, ways: [] };
      place.squares.push(square);
      squares.push(square);
      row[x] = square;
    }
  }
  const find = ({ x, y }: Cell): Square | undefined => grid[y]?.[x];
  const squareAt = (cell: Cell): Square => {
    const square = find(cell);
    if (!square) throw new RangeError(`Level ${level.id} has no floor at ${cellKey(cell)}.`);
    return square;
  };

  connect(level, squares, find);
  for (const room of level.rooms) merge(room.cells.map(squareAt)).room = room;
  mergeWidePassages(squares);
  for (const stairs of level.stairs) squareAt(stairs).place.stairs.push(stairs);
  for (const { place, ways } of squares) for (const way of ways) if (way.to.place !== place) place.ways.push(way);
  return { level, squares, squareAt };
}

function connect(level: Level, squares: Square[], find: (cell: Cell) => Square | undefined): void {
  const width = Math.max(...level.floor.map((line) => line.length)) + 1;
  const numberOf = ({ x, y, side }: Edge): number => (y * width + x) * 2 + Number(side === 'west');
  const walls = new Set(level.walls.map(numberOf));
  const doors = new Map(level.doors.map((door) => [numberOf(door), door]));
  for (const from of squares) {
    for (const direction of DIRECTIONS) {
      const to = find(neighbour(from, direction));
      if (!to) continue;
      const edge = edgeOf(from, direction);
      const door = doors.get(numberOf(edge));
      if (!door && walls.has(numberOf(edge))) continue;
      const arch = door?.kind === 'arch';
      from.ways.push({ direction, from, to, key: edgeKey(edge), door: arch ? undefined : door, arch });
    }
  }
}

function merge(squares: Square[]): Place {
  squares.sort((a, b) => a.index - b.index);
  const place: Place = { id: squares[0]?.index ?? 0, squares, ways: [], stairs: [] };
  for (const square of squares) square.place = place;
  return place;
}

/** Every square of a passage 20' wide has three ways out. As one place, it is not a string of junctions. */
function mergeWidePassages(squares: Square[]): void {
  const beside = (square: Square | undefined, direction: Direction): Square | undefined =>
    square?.ways.find((way) => way.direction === direction && !way.door && !way.arch && !way.to.place.room)?.to;
  const wide = new Set<Square>();
  for (const square of squares) {
    if (square.place.room) continue;
    const [east, south] = [beside(square, 'east'), beside(square, 'south')];
    const corner = beside(east, 'south');
    if (!east || !south || !corner || beside(south, 'east') !== corner) continue;
    for (const part of [square, east, south, corner]) wide.add(part);
  }
  for (const first of wide) {
    const stretch = new Set([first]);
    for (const square of stretch) {
      wide.delete(square);
      for (const direction of DIRECTIONS) {
        const next = beside(square, direction);
        if (next && wide.has(next)) stretch.add(next);
      }
    }
    merge([...stretch]);
  }
}
