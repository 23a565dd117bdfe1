import { pick, type Stream } from '../../rules/dice/stream.ts';
import type { RoomShape } from '../../rules/tables/themes.ts';
import { type Cell, cellKey, DIRECTIONS, neighbour } from '../dungeon/grid.ts';
import { between } from './chance.ts';

function drawn(...rows: string[]): Cell[] {
  return rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '.' ? { x, y } : [])));
}

function oblong(width: number, length: number): Cell[] {
  return drawn(...Array.from({ length }, () => '.'.repeat(width)));
}

/** Grows outwards from a 20' square, in lumps of the same size so that it has no cracks to squeeze through. */
function cave(stream: Stream): Cell[] {
  const cells = new Map<string, Cell>();
  const corners = [{ x: 0, y: 0 }];
  for (let lumps = between(stream, 9, 14); lumps > 0; lumps--) {
    corners.push(
      neighbour(neighbour(pick(stream, corners), pick(stream, DIRECTIONS)), pick(stream, ['north', 'east'])),
    );
  }
  for (const corner of corners) {
    for (const { x, y } of oblong(2, 2)) {
      const cell = { x: corner.x + x, y: corner.y + y };
      cells.set(cellKey(cell), cell);
    }
  }
  return [...cells.values()];
}

const SHAPES: Record<RoomShape, (stream: Stream) => Cell[]> = {
  closet: (stream) => pick(stream, [oblong(2, 2), oblong(2, 3), oblong(2, 3), oblong(3, 3)]),
  chamber: (stream) =>
    pick(stream, [
      oblong(3, 3),
      oblong(4, 3),
      oblong(4, 3),
      oblong(5, 3),
      oblong(4, 4),
      drawn('...  ', '...  ', '.....', '.....', '.....'),
      drawn(' . ', '...', '...', '...'),
    ]),
  hall: (stream) =>
    pick(stream, [
      oblong(6, 4),
      drawn('.....', '. . .', '.....', '. . .', '.....'),
      drawn('.......', '. . . .', '.......', '. . . .', '.......'),
      drawn(' ... ', '.....', '.....', '.....', '.....', '.....'),
    ]),
  gallery: (stream) =>
    pick(stream, [
      oblong(2, 5),
      oblong(2, 7),
      drawn('. . . .', '.......', '.......'),
      drawn(' . . . ', '.......', '.......', ' . . . '),
    ]),
  rotunda: (stream) =>
    pick(stream, [drawn(' .. ', '....', '....', ' .. '), drawn(' ... ', '.....', '.....', '.....', ' ... ')]),
  crossing: (stream) =>
    pick(stream, [
      drawn('  ..  ', '  ..  ', '......', '......', '  ..  ', '  ..  '),
      drawn('......', '......', '  ..  ', '  ..  '),
    ]),
  cave,
};

/** The floor of a room of that shape, turned any way round. It may lie anywhere, even at negative coordinates. */
export function rollShape(stream: Stream, shape: RoomShape): Cell[] {
  let cells = SHAPES[shape](stream);
  for (let turns = stream.die(4); turns > 1; turns--) cells = cells.map(({ x, y }) => ({ x: 0 - y, y: x }));
  return cells;
}
