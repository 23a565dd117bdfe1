import { type Cell, cellKey, type Edge, edgeKey, neighbour } from '../../crawl/dungeon/grid.ts';
import type { Door, Level, Room, Stairs } from '../../crawl/dungeon/level.ts';
import { InputError } from '../../input-error.ts';
import { sum } from '../../rules/sum.ts';

const DOORS: Record<Door['kind'], string> = { door: 'D', portcullis: 'P', arch: 'A' };
const STAIRS: Record<Stairs['kind'], string> = { up: '<', down: '>', out: '^' };
const WALL = '|';
const SQUARE_WIDTH = 3;

export function drawMap(level: Level): string {
  const pen = new Pen(level);
  const lines: string[] = [];
  for (let y = 0; y <= level.floor.length; y += 1) {
    const width = Math.max(level.floor[y - 1]?.length ?? 0, level.floor[y]?.length ?? 0);
    const cells = Array.from({ length: width + 1 }, (_, x) => ({ x, y }));
    lines.push(cells.map((cell) => pen.corner(cell) + pen.north(cell)).join(''));
    lines.push(cells.map((cell) => pen.west(cell) + pen.square(cell)).join(''));
  }
  // The reader counts squares from the first row and column that hold anything.
  if (!lines[0]?.trim() || lines.every((line) => line.startsWith(' '))) lines[0] = `+${lines[0]?.slice(1)}`;
  return lines
    .map((line) => line.trimEnd())
    .join('\n')
    .trimEnd();
}

/** Knows what to draw at each square, edge and corner. */
class Pen {
  readonly #rooms = new Map<string, Room>();
  readonly #edges = new Map<string, string>();
  readonly #squares = new Map<string, string>();

  constructor(private readonly level: Level) {
    for (const wall of level.walls) this.#edges.set(edgeKey(wall), WALL);
    for (const door of level.doors) this.#edges.set(edgeKey(door), door.secret ? 'S' : DOORS[door.kind]);
    const entrance = level.stairs.find(({ kind }) => kind === 'out');
    for (const stairs of level.stairs) {
      const symbol = stairs === entrance ? '@' : STAIRS[stairs.kind];
      this.#squares.set(cellKey(stairs), this.#marks(stairs) + symbol);
    }
    for (const room of level.rooms) {
      for (const cell of room.cells) this.#rooms.set(cellKey(cell), room);
      this.#label(room);
    }
  }

  square(cell: Cell): string {
    const marks = this.#isFloor(cell) ? this.#marks(cell) || '.' : '';
    return (marks.length < SQUARE_WIDTH ? ` ${marks}` : marks).padEnd(SQUARE_WIDTH);
  }

  north(cell: Cell): string {
    const mark = this.#edge({ x: cell.x, y: cell.y, side: 'north' });
    if (mark === WALL) return '---';
    return /[A-Z]/.test(mark) ? `-${mark}-` : ` ${mark} `;
  }

  west({ x, y }: Cell): string {
    return this.#edge({ x, y, side: 'west' });
  }

  corner(cell: Cell): string {
    const around = [cell, neighbour(cell, 'north')].map((one) => this.west(one));
    around.push(this.north(cell), this.north(neighbour(cell, 'west')));
    return around.some((mark) => mark.trim()) ? '+' : ' ';
  }

  #edge(edge: Edge): string {
    const beyond = neighbour(edge, edge.side);
    if (this.#isFloor(edge) !== this.#isFloor(beyond)) return WALL;
    if (!this.#isFloor(edge)) return ' ';
    const sameRoom = this.#rooms.get(cellKey(edge)) === this.#rooms.get(cellKey(beyond));
    return this.#edges.get(edgeKey(edge)) ?? (sameRoom ? ' ' : ':');
  }

  /** Goes in the square nearest the middle, and shares one with stairs only if it must. */
  #label({ key, cells }: Room): void {
    const middle = (axis: keyof Cell): number => sum(cells, (cell) => cell[axis]) / cells.length;
    const [x, y] = [middle('x'), middle('y')];
    const distance = (cell: Cell): number => Math.hypot(cell.x - x, cell.y - y);
    const [cell] = cells.toSorted((a, b) => this.#marks(a).length - this.#marks(b).length || distance(a) - distance(b));
    const marks = cell ? this.#marks(cell) : '';
    if (!cell || key.length + marks.length > SQUARE_WIDTH) {
      throw new InputError(`The label of room ${key} on level ${this.level.number} is too long for its square.`);
    }
    this.#squares.set(cellKey(cell), marks.slice(0, -1) + key + marks.slice(-1));
  }

  #marks(cell: Cell): string {
    return this.#squares.get(cellKey(cell)) ?? '';
  }

  #isFloor({ x, y }: Cell): boolean {
    return this.level.floor[y]?.[x] === '.';
  }
}
