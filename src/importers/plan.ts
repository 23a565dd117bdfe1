import { type Cell, cellKey, DIRECTIONS, type Direction, neighbour } from '../crawl/dungeon/grid.ts';
import type { Layout, Square } from '../crawl/dungeon/layout.ts';
import type { Room } from '../crawl/dungeon/level.ts';

/**
 * `floor` and `area` count squares: those that can be walked on, and those in the box around them all. A square takes
 * eight characters to draw, so a larger area would not fit in a Markdown adventure.
 */
export const MAP_LIMITS = { floor: 200_000, area: 250_000 } as const;

/** A level's rows of floor. */
export function floorOf(cells: Iterable<Cell>): string[] {
  const rows: (string[] | undefined)[] = [];
  for (const { x, y } of cells) {
    const row = rows[y] ?? [];
    row[x] = '.';
    rows[y] = row;
  }
  return Array.from(rows, (row) => Array.from(row ?? [], (mark) => mark ?? ' ').join(''));
}

/** The stretches that some cells fall into, largest first, each from the top left. */
export function piecesOf(cells: Iterable<Cell>, isOpen?: (cell: Cell, direction: Direction) => boolean): Cell[][] {
  const left = new Map(Array.from(cells, (cell) => [cellKey(cell), cell]));
  const pieces: Cell[][] = [];
  for (const [key, first] of left) {
    const piece = [first];
    left.delete(key);
    for (const cell of piece) {
      for (const direction of DIRECTIONS) {
        const next = left.get(cellKey(neighbour(cell, direction)));
        if (!next || (isOpen && !isOpen(cell, direction))) continue;
        left.delete(cellKey(next));
        piece.push(next);
      }
    }
    pieces.push(piece.sort((a, b) => a.y - b.y || a.x - b.x));
  }
  return pieces.sort((a, b) => b.length - a.length);
}

/** A map's square holds three characters, so 999 is followed by A00. */
export function roomLabel(number: number): string {
  return number < 1000 ? String(number) : (number - 1000 + Number.parseInt('A00', 36)).toString(36).toUpperCase();
}

/** What anyone would call a room of this size, in squares. */
export function nameBySize(width: number, height: number, isRound?: boolean | null): string {
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  if (isRound) return 'Round chamber';
  if (long >= 2 * short && long >= 5) return 'Gallery';
  if (width * height >= 42) return 'Great hall';
  if (width * height >= 20) return 'Hall';
  return width * height > 9 ? 'Chamber' : 'Small room';
}

/** Every square that can be walked to, nearest first, with the starting square that it is nearest to. */
export function spread(starts: readonly Square[]): Map<Square, Square> {
  const reached = new Map(starts.map((square) => [square, square]));
  for (const [square, start] of reached) for (const { to } of square.ways) if (!reached.has(to)) reached.set(to, start);
  return reached;
}

/** Finds the room that is the shortest walk from a cell. Passages have no notes of their own, so it takes theirs. */
export function nearestRooms(layout: Layout): (cell: Cell) => Room | undefined {
  const nearest = spread(layout.squares.filter(({ place }) => place.room));
  return (cell) =>
    layout.level.floor[cell.y]?.[cell.x] === '.' ? nearest.get(layout.squareAt(cell))?.place.room : undefined;
}
