import pluralize from 'pluralize';
import { UNNAMED_TOWN } from '../../codex/adventure/defaults.ts';
import { paragraphs } from '../../codex/adventure/prose.ts';
import { SCHEMA_LIMITS } from '../../codex/adventure/values.ts';
import type { Adventure } from '../../crawl/dungeon/adventure.ts';
import { levelId, USUAL_WANDERING } from '../../crawl/dungeon/conventions.ts';
import { type Cell, cellKey, neighbour } from '../../crawl/dungeon/grid.ts';
import { layoutOf } from '../../crawl/dungeon/layout.ts';
import type { Level, Room, Stairs } from '../../crawl/dungeon/level.ts';
import { shortened } from '../../rules/names.ts';
import type { Format, Importing } from '../format.ts';
import { hasKey, readJson } from '../json.ts';
import { floorOf, MAP_LIMITS, nearestRooms, piecesOf } from '../plan.ts';
import type { Remarks } from '../report.ts';
import { asName, asNotes } from '../words.ts';
import { hangDoors } from './donjon/doors.ts';
import { type Export, exportSchema } from './donjon/export.ts';
import { Ground } from './donjon/ground.ts';
import { labelled, roomsOf } from './donjon/rooms.ts';

export const donjon: Format = {
  name: 'a donjon export (JSON)',
  recognises: (text) => hasKey(text, 'cell_bit') || (hasKey(text, 'cells') && hasKey(text, 'rooms')),
  read,
};

/** Reads a donjon export as one level, unkeyed: what it was stocked with belongs to other games. */
function read(text: string, { faults, remarks }: Importing): Adventure | undefined {
  const map = readJson(text, exportSchema, faults);
  if (!map) return undefined;
  const ground = new Ground(map);
  if (ground.floor.length === 0 || ground.floor.length > MAP_LIMITS.floor) {
    faults.error(1, `The map has ${ground.floor.length} squares of floor, and needs from 1 to ${MAP_LIMITS.floor}.`);
    return undefined;
  }
  const extent = (axis: keyof Cell): number => ground.floor.reduce((most, cell) => Math.max(most, cell[axis] + 1), 0);
  if (extent('x') * extent('y') > MAP_LIMITS.area) {
    faults.error(1, `The map is ${extent('x')} by ${extent('y')} squares, and may cover at most ${MAP_LIMITS.area}.`);
    return undefined;
  }
  const title = asName(map.settings.name) ?? 'Nameless dungeon';
  const rooms = roomsOf(map, ground, remarks);
  const floor = piecesOf(ground.floor)
    .filter((piece, index) => index === 0 || piece.some((cell) => ground.roomId(cell)))
    .flat();
  const strays = ground.floor.length - floor.length;
  if (strays > 0) remarks.leaveOut('Stray floor that is cut off from every room', pluralize('square', strays, true));
  const level: Level = {
    id: levelId(title, 1),
    dungeon: title,
    number: 1,
    floor: floorOf(floor),
    walls: [],
    doors: hangDoors(map, ground, floor, rooms, remarks),
    stairs: findStairs(map, ground, floor, remarks),
    rooms: [...rooms.values()],
    wandering: USUAL_WANDERING,
  };
  const depth = Number(map.settings.level);
  if (depth > 1) remarks.guess(`It was made for level ${depth}, and is stocked as level 1 unless you renumber it`);
  remarks.leaveOut(
    'Its monsters, traps and treasure are for other games: they are in your notes, and /stock rolls new ones',
  );
  return {
    title,
    notes: paragraphs([...generalNotes(map), ...placeFeatures(map, ground, level)]),
    town: { name: UNNAMED_TOWN },
    content: {},
    levels: [level],
  };
}

/** The main entrance comes first. `floor` starts at the top left of its largest stretch. */
function findStairs(map: Export, ground: Ground, floor: Cell[], remarks: Remarks): Stairs[] {
  const kept = new Set(floor.map(cellKey));
  const mouths = map.egress.map((egress) => {
    let cell = ground.cell(egress);
    while (ground.isFloor(neighbour(cell, egress.dir))) cell = neighbour(cell, egress.dir);
    return cell;
  });
  const ups = floor.filter((cell) => ground.has(cell, 'stair_up'));
  const downs = floor.filter((cell) => ground.has(cell, 'stair_down'));
  const outs = [...mouths.filter((cell) => kept.has(cellKey(cell))), ...ups];
  if (ups.length > 0) remarks.guess('The stairs up lead out to the town');
  if (outs.length === 0) remarks.guess('The map has no entrance, so the party comes in at its northern end');
  const stairs = new Map<string, Stairs>();
  for (const cell of outs.length > 0 ? outs : floor.slice(0, 1)) stairs.set(cellKey(cell), { ...cell, kind: 'out' });
  for (const cell of downs) if (!stairs.has(cellKey(cell))) stairs.set(cellKey(cell), { ...cell, kind: 'down' });
  return [...stairs.values()];
}

function generalNotes({ details, wandering_monsters: wandering }: Export): (string | undefined)[] {
  return [
    ...Object.entries(details ?? {}).map(([label, text]) => labelled(label, text)),
    labelled('wandering monsters', Object.values(wandering ?? {}).join(' · ')),
  ];
}

/** Gives each feature of a corridor to the nearest room. Gives back those that have none. */
function placeFeatures({ corridor_features: features }: Export, ground: Ground, level: Level): (string | undefined)[] {
  const nearest = nearestRooms(layoutOf(level));
  const homeless: (string | undefined)[] = [];
  for (const { detail, marks } of Object.values(features ?? {})) {
    if (!detail) continue;
    const squares = new Map<Room | undefined, Set<string>>();
    for (const cell of marks.map((mark) => ground.mark(mark)))
      squares.set(nearest(cell), (squares.get(nearest(cell)) ?? new Set<string>()).add(`${cell.x + 1},${cell.y + 1}`));
    for (const [room, at] of squares) {
      const where = `${pluralize('square', at.size)} ${[...at].join(' and ')}`;
      const note = asNotes(`In the passage at ${where}: ${shortened(detail, SCHEMA_LIMITS.text)}`);
      if (room) room.notes = paragraphs([room.notes, note]);
      else homeless.push(note);
    }
  }
  return homeless;
}
