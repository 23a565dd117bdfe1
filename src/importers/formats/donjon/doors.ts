import {
  type Cell,
  cellKey,
  DIRECTIONS,
  type Edge,
  edgeKey,
  edgeOf,
  neighbour,
  OPPOSITE,
} from '../../../crawl/dungeon/grid.ts';
import type { Door, Room } from '../../../crawl/dungeon/level.ts';
import type { Remarks } from '../../report.ts';
import type { Export } from './export.ts';
import { DOOR_BITS, type Ground } from './ground.ts';

/** An export gives each door a square of its own. Ours stand on the edge of that square that is a room's wall. */
export function hangDoors(
  map: Export,
  ground: Ground,
  floor: Cell[],
  rooms: Map<number, Room>,
  remarks: Remarks,
): Door[] {
  const listed = map.rooms.flatMap(({ doors }) => Object.values(doors ?? {}).flat());
  const descriptions = new Map(listed.map((door) => [cellKey(ground.cell(door)), door.desc ?? '']));
  const hung = new Map<string, Door>();
  for (const cell of floor.filter((one) => ground.has(one, ...DOOR_BITS))) {
    const roomTo = (side: (typeof DIRECTIONS)[number]): Room | undefined =>
      rooms.get(ground.roomId(neighbour(cell, side)));
    const sides = DIRECTIONS.filter(
      (one) => ground.isFloor(neighbour(cell, one)) && !hung.has(edgeKey(edgeOf(cell, one))),
    );
    const side = sides.find(roomTo) ?? sides[0];
    if (!side) continue;
    const fitting = fittingAt(cell, ground, descriptions.get(cellKey(cell)) ?? '');
    hung.set(edgeKey(edgeOf(cell, side)), { ...edgeOf(cell, side), ...fitting });
    if (fitting.kind === 'portcullis' && fitting.stuck) remarks.guess('A portcullis that is not locked must be forced');
    // As a passage, the square would be an exit from the other room that leads straight to the secret.
    const other = roomTo(OPPOSITE[side]);
    if (fitting.secret && !ground.roomId(cell) && other?.cells.some((one) => isBeside(one, cell)))
      other.cells.push(cell);
  }
  return [...hung.values()];
}

function isBeside(a: Cell, b: Cell): boolean {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;
}

/** A cell has one door bit, so the rest of what a door is must be read from its description. */
function fittingAt(cell: Cell, ground: Ground, description: string): Omit<Door, keyof Edge> {
  if (ground.has(cell, 'arch')) return { kind: 'arch' };
  const secret = ground.has(cell, 'secret');
  const kind = !secret && (ground.has(cell, 'portcullis') || /portcullis/i.test(description)) ? 'portcullis' : 'door';
  const locked = ground.has(cell, 'locked') || /\blocked\b/i.test(description);
  const stuck = /\bstuck\b/i.test(description) || (kind === 'portcullis' && !locked);
  const material = /\b(wooden|stone|iron)\b/i.exec(description)?.[1]?.toLowerCase();
  return {
    kind,
    ...(material && !secret && { name: `${material} ${kind}` }),
    ...(secret && { secret }),
    ...(locked && { locked }),
    ...(stuck && { stuck }),
  };
}
