import { type Cell, cellKey, neighbour, OPPOSITE } from '../../../crawl/dungeon/grid.ts';
import { floorOf } from '../../plan.ts';
import type { Export, Rect } from './export.ts';

/** A rectangle big enough to be a room. */
export interface Chamber {
  rect: Rect;
  cells: Cell[];
}

/** Which squares are floor, and which of those are in rooms. */
export class Ground {
  readonly chambers: Chamber[] = [];
  readonly rows: string[];
  /** Holds the corners that round rooms lose too, since a note or a column may stand there. */
  readonly #chambers = new Map<string, Chamber>();

  constructor({ rects, doors }: Export) {
    const floor: Cell[] = [...doors];
    const doorways = new Set(
      doors.flatMap((door) => [door, neighbour(door, door.dir), neighbour(door, OPPOSITE[door.dir])]).map(cellKey),
    );
    for (const rect of rects) {
      const cells = rect.w > 1 && rect.h > 1 ? this.#addChamber(rect, doorways) : cellsOf(rect);
      for (const cell of cells) floor.push(cell);
    }
    this.rows = floorOf(floor);
  }

  isFloor({ x, y }: Cell): boolean {
    return this.rows[y]?.[x] === '.';
  }

  chamberAt(cell: Cell): Chamber | undefined {
    return this.#chambers.get(cellKey(cell));
  }

  #addChamber(rect: Rect, doorways: ReadonlySet<string>): Cell[] {
    const square = cellsOf(rect).filter((cell) => !this.chamberAt(cell));
    const rounded = rect.rotunda && square.every((cell) => isInCircle(cell, rect) || !doorways.has(cellKey(cell)));
    const chamber = { rect, cells: rounded ? square.filter((cell) => isInCircle(cell, rect)) : square };
    if (chamber.cells.length === 0) return [];
    for (const cell of square) this.#chambers.set(cellKey(cell), chamber);
    this.chambers.push(chamber);
    return chamber.cells;
  }
}

function cellsOf({ x, y, w, h }: Rect): Cell[] {
  return Array.from({ length: w * h }, (_, index) => ({ x: x + (index % w), y: y + Math.floor(index / w) }));
}

/** By the middle of the square. A room 30' across keeps its corners, without which it would look like a crossroads. */
function isInCircle(cell: Cell, { x, y, w, h }: Rect): boolean {
  const reach = (offset: number, size: number): number => (offset + 0.5 - size / 2) / (size / 2);
  return Math.hypot(reach(cell.x - x, w), reach(cell.y - y, h)) <= 1;
}
