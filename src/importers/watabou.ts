import { UNNAMED_TOWN, USUAL_WANDERING } from '../codex/adventure/defaults.ts';
import { levelId, OUTLINE_LIMITS } from '../codex/adventure/outline.ts';
import { paragraphs } from '../codex/adventure/prose.ts';
import type { FaultList } from '../codex/fault.ts';
import type { Adventure } from '../crawl/dungeon/adventure.ts';
import { layoutOf } from '../crawl/dungeon/layout.ts';
import type { Level } from '../crawl/dungeon/level.ts';
import { hasKey, readJson } from './json.ts';
import { findStairs, hangDoors, wallsBeside } from './watabou/doors.ts';
import { exportSchema } from './watabou/export.ts';
import { Ground } from './watabou/ground.ts';
import { placeKeys } from './watabou/keys.ts';
import { inWalkingOrder, placeNotes, roomsOf } from './watabou/rooms.ts';

export function isWatabou(text: string): boolean {
  return hasKey(text, 'rects');
}

/** Reads a One Page Dungeon export as one level, unkeyed but for the keys to its locked doors. */
export function readWatabou(text: string, faults: FaultList): Adventure | undefined {
  const map = readJson(text, exportSchema, faults);
  if (!map) return undefined;
  const title = map.title?.replace(/\s+/g, ' ').trim().slice(0, OUTLINE_LIMITS.nameLength) || 'Nameless dungeon';
  const ground = new Ground(map);
  const rooms = roomsOf(map, ground);
  const stairs = findStairs(map, ground, faults);
  const level: Level = {
    id: levelId(title, 1),
    dungeon: title,
    number: 1,
    floor: ground.rows,
    walls: wallsBeside(map, ground),
    doors: hangDoors(map, ground, faults),
    stairs,
    rooms: [...rooms.values()],
    wandering: USUAL_WANDERING,
  };

  const layout = layoutOf(level);
  const strayNotes = placeNotes(map, ground, rooms, layout);
  const items = placeKeys(layout, stairs[0]);
  const walked = inWalkingOrder(layout, stairs[0]);
  const numbered = [...new Set([...walked, ...level.rooms])].map((room, index) => ({ ...room, key: `${index + 1}` }));
  const cutOff = numbered.length - walked.length;
  if (cutOff > 0) faults.warn(1, `No way from the main entrance leads to ${cutOff} of the ${numbered.length} rooms.`);
  return {
    title,
    notes: paragraphs([map.story?.trim(), ...strayNotes]),
    town: { name: UNNAMED_TOWN },
    content: { items },
    levels: [{ ...level, rooms: numbered }],
  };
}
