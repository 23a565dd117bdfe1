import {
  cellKey,
  DIRECTIONS,
  type Direction,
  type Edge,
  edgeKey,
  edgeOf,
  neighbour,
  OPPOSITE,
} from '../../../crawl/dungeon/grid.ts';
import type { Door, Stairs } from '../../../crawl/dungeon/level.ts';
import type { Remarks } from '../../report.ts';
import { DOOR_TYPES, type Export, type ExportedDoor } from './export.ts';
import type { Ground } from './ground.ts';

type Fitting = Omit<Door, keyof Edge>;

const PLAIN_DOOR: Fitting = { kind: 'door' };

/** In the order in which they choose their edges. A locked door becomes a gate once its key has a place. */
const FITTINGS = new Map<number, Fitting>([
  [DOOR_TYPES.secret, { kind: 'door', secret: true }],
  [DOOR_TYPES.locked, { kind: 'door', locked: true }],
  [DOOR_TYPES.barred, { kind: 'door', name: 'barred door', stuck: true }],
  [DOOR_TYPES.portcullis, { kind: 'portcullis', stuck: true }],
  [DOOR_TYPES.door, PLAIN_DOOR],
  [DOOR_TYPES.arch, { kind: 'arch' }],
]);

/** An export gives each door a square of its own. Ours stand on one edge of that square. */
export function hangDoors({ doors, origin }: Export, ground: Ground, remarks: Remarks): Door[] {
  const known: number[] = Object.values(DOOR_TYPES);
  const unknown = doors.filter(({ type }) => !known.includes(type));
  for (const type of new Set(unknown.map((door) => door.type))) {
    remarks.guess(`Door type ${type} is not known, so it is read as a plain door`);
  }
  const hung = new Map<string, Door>();
  const hang = (door: ExportedDoor, fitting: Fitting): void => {
    const edge = sidesFor(door, ground)
      .map((side) => edgeOf(door, side))
      .find((one) => !hung.has(edgeKey(one)));
    const place = cellKey({ x: door.x - origin.x, y: door.y - origin.y });
    if (edge) hung.set(edgeKey(edge), { ...edge, ...fitting });
    else remarks.leaveOut('Doors that have no free side with floor beyond it', place);
  };
  for (const [type, fitting] of FITTINGS) for (const door of doors) if (door.type === type) hang(door, fitting);
  for (const door of unknown) hang(door, PLAIN_DOOR);
  return [...hung.values()];
}

/** A door would rather be in a room's wall. A secret one is flush with its visible side, or an alcove would betray it. */
function sidesFor(door: ExportedDoor, ground: Ground): Direction[] {
  const [near, far] = [OPPOSITE[door.dir], door.dir];
  const isRoom = (side: Direction): boolean => ground.chamberAt(neighbour(door, side)) !== undefined;
  const sides = door.type !== DOOR_TYPES.secret && isRoom(far) && !isRoom(near) ? [far, near] : [near, far];
  return sides.filter((side) => ground.isFloor(neighbour(door, side)));
}

/** A door's square joins only what lies before and behind it, whatever else it happens to touch. */
export function wallsBeside({ doors }: Export, ground: Ground): Edge[] {
  const open = new Set(doors.flatMap((door) => openSides(door, ground).map((side) => edgeKey(edgeOf(door, side)))));
  const walls = new Map<string, Edge>();
  for (const door of doors.filter((one) => !ground.chamberAt(one))) {
    for (const side of DIRECTIONS.filter((one) => ground.isFloor(neighbour(door, one)))) {
      const edge = edgeOf(door, side);
      if (!open.has(edgeKey(edge))) walls.set(edgeKey(edge), edge);
    }
  }
  return [...walls.values()];
}

/** An entrance faces into the dungeon and stairs face out of it. Either has one open side. */
function openSides(door: ExportedDoor, ground: Ground): Direction[] {
  const both = [door.dir, OPPOSITE[door.dir]];
  if (door.type !== DOOR_TYPES.entrance && door.type !== DOOR_TYPES.stairs) return both;
  const inwardFirst = door.type === DOOR_TYPES.entrance ? both : both.reverse();
  return inwardFirst.filter((side) => ground.isFloor(neighbour(door, side))).slice(0, 1);
}

/** The main entrance comes first. */
export function findStairs({ doors, origin }: Export, ground: Ground, remarks: Remarks): [Stairs, ...Stairs[]] {
  const of = (type: number, kind: Stairs['kind']): Stairs[] =>
    doors.filter((door) => door.type === type).map(({ x, y }) => ({ x, y, kind }));
  const entrances = of(DOOR_TYPES.entrance, 'out');
  const main = entrances.find((entrance) => cellKey(entrance) === cellKey(origin)) ?? entrances[0];
  const others = [...entrances.filter((entrance) => entrance !== main), ...of(DOOR_TYPES.stairs, 'down')];
  if (main) return [main, ...others];
  remarks.guess('The map has no entrance, so the party comes in at its northern end');
  const y = ground.rows.findIndex(Boolean);
  return [{ x: ground.rows[y]?.indexOf('.') ?? 0, y, kind: 'out' }, ...others];
}
