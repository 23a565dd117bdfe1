import { UNNAMED_TOWN } from '../../codex/adventure/defaults.ts';
import { paragraphs } from '../../codex/adventure/prose.ts';
import type { Adventure } from '../../crawl/dungeon/adventure.ts';
import { levelId, USUAL_WANDERING } from '../../crawl/dungeon/conventions.ts';
import { layoutOf } from '../../crawl/dungeon/layout.ts';
import type { Level } from '../../crawl/dungeon/level.ts';
import type { Format, Importing } from '../format.ts';
import { hasKey, readJson } from '../json.ts';
import { roomLabel } from '../plan.ts';
import type { Remarks } from '../report.ts';
import { asName, asNotes } from '../words.ts';
import { findStairs, hangDoors, wallsBeside } from './watabou/doors.ts';
import { exportSchema } from './watabou/export.ts';
import { Ground } from './watabou/ground.ts';
import { placeKeys } from './watabou/keys.ts';
import { inWalkingOrder, placeNotes, roomsOf } from './watabou/rooms.ts';

export const watabou: Format = {
  name: 'a Watabou One Page Dungeon export (JSON)',
  recognises: (text) => hasKey(text, 'rects'),
  read,
};

/** Reads a One Page Dungeon export as one level, unkeyed but for the keys to its locked doors. */
function read(text: string, { faults, remarks }: Importing): Adventure | undefined {
  const map = readJson(text, exportSchema, faults);
  if (!map) return undefined;
  const title = asName(map.title) ?? 'Nameless dungeon';
  const ground = new Ground(map);
  const rooms = roomsOf(map, ground);
  const stairs = findStairs(map, ground, remarks);
  const level: Level = {
    id: levelId(title, 1),
    dungeon: title,
    number: 1,
    floor: ground.rows,
    walls: wallsBeside(map, ground),
    doors: hangDoors(map, ground, remarks),
    stairs,
    rooms: [...rooms.values()],
    wandering: USUAL_WANDERING,
  };

  const layout = layoutOf(level);
  const strayNotes = placeNotes(map, ground, rooms, layout);
  const items = placeKeys(layout, stairs[0]);
  const walked = inWalkingOrder(layout, stairs[0]);
  const numbered = [...new Set([...walked, ...level.rooms])].map((room, index) => ({
    ...room,
    key: roomLabel(index + 1),
  }));
  remarkOn(level, remarks);
  return {
    title,
    notes: paragraphs([asNotes(map.story), ...strayNotes]),
    town: { name: UNNAMED_TOWN },
    content: { items },
    levels: [{ ...level, rooms: numbered }],
  };
}

function remarkOn({ doors, rooms }: Level, remarks: Remarks): void {
  remarks.guess('Rooms are named by their size, and numbered outwards from the main entrance');
  if (doors.some(({ gate }) => gate))
    remarks.guess('Each locked door is a gate, with its key where the party can reach it');
  if (doors.some(({ stuck }) => stuck)) remarks.guess('Portcullises and barred doors must be forced');
  if (rooms.some(({ notes }) => notes)) {
    remarks.leaveOut('Its notes mix what is seen with what is hidden: only you read them, and /stock fills the rooms');
  }
}
