import type { Cell } from '../../../crawl/dungeon/grid.ts';
import type { Bit, Export } from './export.ts';

export const DOOR_BITS: readonly Bit[] = ['arch', 'door', 'locked', 'trapped', 'secret', 'portcullis'];

type Spot = { row: number; col: number };

/** An export's cells, moved so that the floor starts at row and column 0. */
export class Ground {
  readonly floor: Cell[] = [];
  readonly #corner: Cell;
  readonly #walkable: number;

  constructor(private readonly map: Export) {
    this.#walkable = this.#maskOf(['room', 'corridor', ...DOOR_BITS]);
    const corner = { x: Number.POSITIVE_INFINITY, y: map.cells.findIndex((row) => row.some(this.#isWalkable)) };
    for (const x of map.cells.map((row) => row.findIndex(this.#isWalkable))) if (x >= 0 && x < corner.x) corner.x = x;
    this.#corner = corner;
    for (const [row, masks] of map.cells.entries()) {
      for (const [col, mask] of masks.entries()) if (this.#isWalkable(mask)) this.floor.push(this.mark({ row, col }));
    }
  }

  /** The cell of a corridor's mark, which is counted from the edge of the paper. */
  mark({ row, col }: Spot): Cell {
    return { x: col - this.#corner.x, y: row - this.#corner.y };
  }

  /** The cell of anything else, which is counted from inside the margin. */
  cell({ row, col }: Spot): Cell {
    const margin = this.map.settings.bleed ?? 0;
    return this.mark({ row: row + margin, col: col + margin });
  }

  isFloor(cell: Cell): boolean {
    return this.#isWalkable(this.#at(cell));
  }

  has(cell: Cell, ...bits: readonly Bit[]): boolean {
    return (this.#at(cell) & this.#maskOf(bits)) !== 0;
  }

  /** 0 outside every room. */
  roomId(cell: Cell): number {
    const { room_id: mask } = this.map.cell_bit;
    return mask && this.has(cell, 'room') ? ((this.#at(cell) & mask) >>> 0) / (mask & -mask) : 0;
  }

  readonly #isWalkable = (mask: number): boolean => (mask & this.#walkable) !== 0;

  #at({ x, y }: Cell): number {
    return this.map.cells[y + this.#corner.y]?.[x + this.#corner.x] ?? 0;
  }

  #maskOf(bits: readonly Bit[]): number {
    return bits.reduce((mask, bit) => mask | this.map.cell_bit[bit], 0);
  }
}
