import { type Cell, cellKey, DIRECTIONS, type Edge, edgeKey, edgeOf, neighbour } from '../../crawl/dungeon/grid.ts';
import type { MapView } from '../../crawl/dungeon/map-view.ts';
import type { Sheet } from './sheet.ts';
import { FLOOR, INK, type Pen, WALL_WIDTH } from './symbols.ts';

const GRID = '#b9d3ea';
const UNLIT = 'rgba(255, 255, 255, 0)';
const WALKED = '.';
const GLIMPSED = '?';

/** Below this many pixels to the square, a grid would only grey the floor. */
const FINEST_GRID = 8;

/** Draws the ground of a map. Each layer yields as it goes, so that its caller can share the thread. */
export class Floor {
  readonly #walls: Set<string>;
  readonly #doors: Set<string>;

  constructor(
    private readonly view: MapView,
    private readonly sheet: Sheet,
  ) {
    this.#walls = new Set(view.walls.map(edgeKey));
    this.#doors = new Set(view.doors.map(edgeKey));
  }

  /** The walked squares beside this one, with no wall or door between. */
  around(cell: Cell): Cell[] {
    return DIRECTIONS.flatMap((direction) => {
      const [next, edge] = [neighbour(cell, direction), edgeKey(edgeOf(cell, direction))];
      return this.#at(next) === WALKED && !this.#walls.has(edge) && !this.#doors.has(edge) ? [next] : [];
    });
  }

  *draw(pen: Pen): Generator<void> {
    yield* this.#drawGlimpsed(pen);
    yield* this.#drawWalked(pen);
    yield* this.#drawWalls(pen);
  }

  #at({ x, y }: Cell): string {
    return this.view.floor[y]?.[x] ?? ' ';
  }

  *#walked(): Generator<Cell> {
    for (const [y, row] of this.view.floor.entries()) for (const { index: x } of row.matchAll(/\./g)) yield { x, y };
  }

  *#drawWalked(pen: Pen): Generator<void> {
    const { square } = this.sheet;
    const line = square < FINEST_GRID ? 0 : Math.max(1, Math.round(square / 40));
    for (const cell of this.#walked()) {
      const { x, y } = this.sheet.at(cell);
      pen.fillStyle = GRID;
      pen.fillRect(x, y, square, square);
      pen.fillStyle = FLOOR;
      pen.fillRect(x + line, y + line, square - line, square - line);
      yield;
    }
  }

  /** Glimpsed floor dims with each square from the walked floor that it was seen from. */
  *#drawGlimpsed(pen: Pen): Generator<void> {
    const { square } = this.sheet;
    const light = (distance: number): string => `rgba(255, 255, 255, ${0.1 + 0.85 * 0.45 ** distance})`;
    if (!this.view.floor.some((row) => row.includes(GLIMPSED))) return;
    const queue = Array.from(this.#walked(), (cell) => ({ cell, distance: 0 }));
    const drawn = new Set<string>();
    for (const { cell: from, distance } of queue) {
      for (const direction of DIRECTIONS) {
        const cell = neighbour(from, direction);
        if (this.#at(cell) !== GLIMPSED || drawn.has(cellKey(cell))) continue;
        if (this.#walls.has(edgeKey(edgeOf(from, direction)))) continue;
        drawn.add(cellKey(cell));
        queue.push({ cell, distance: distance + 1 });
        const { x, y } = this.sheet.at(cell);
        const [dx, dy] = [cell.x - from.x, cell.y - from.y];
        const [startX, startY] = [dx < 0 ? x + square : x, dy < 0 ? y + square : y];
        const fade = pen.createLinearGradient(startX, startY, startX + dx * square, startY + dy * square);
        fade.addColorStop(0, light(distance));
        fade.addColorStop(1, this.#at(neighbour(cell, direction)) === ' ' ? UNLIT : light(distance + 1));
        pen.fillStyle = fade;
        pen.fillRect(x, y, square, square);
      }
      yield;
    }
  }

  *#drawWalls(pen: Pen): Generator<void> {
    // On a vast level the walls would cover the floor.
    if (this.sheet.square < 4) return;
    for (const cell of this.#walked()) {
      for (const direction of DIRECTIONS) {
        if (this.#at(neighbour(cell, direction)) === ' ') this.#drawWall(pen, edgeOf(cell, direction));
      }
      yield;
    }
    for (const wall of this.view.walls) yield this.#drawWall(pen, wall);
  }

  #drawWall(pen: Pen, edge: Edge): void {
    if (this.#doors.has(edgeKey(edge))) return;
    const { square } = this.sheet;
    const half = Math.ceil((square * WALL_WIDTH) / 2);
    const { x, y } = this.sheet.at(edge);
    const [width, height] = edge.side === 'north' ? [square, 0] : [0, square];
    pen.fillStyle = INK;
    pen.fillRect(x - half, y - half, width + 2 * half, height + 2 * half);
  }
}
