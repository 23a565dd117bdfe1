import { toId } from '../../rules/names.ts';
import { blocksOf, flatten, type Section } from '../document.ts';
import type { Source } from '../entries/index.ts';
import type { FaultList } from '../fault.ts';
import { KINDS } from '../kinds.ts';

export const OUTLINE_LIMITS = { levels: 100, nameLength: 100 } as const;

const TOWN = /^town(?:\s*[:–—-]\s*(.*))?$/i;
const DUNGEON = /^dungeon\s*[:–—-]\s*(.+)$/i;
const LEVEL = /^level\s*0*([1-9]\d?)([a-z]?)\b/i;
const ROOM = /^(?:room\s+)?(?:([a-z\d]{1,3})(?:[.:)]|\s+[–—-]|$)|([a-z]?\d[a-z\d]{0,2})\s)\s*(.*)$/i;

export interface RoomOutline {
  key: string;
  name?: string;
  section: Section;
}

export interface LevelOutline {
  id: string;
  dungeon: string;
  number: number;
  section: Section;
  rooms: RoomOutline[];
}

/** An adventure's sections, sorted by what their headings say they are. */
export interface Outline {
  top: Section;
  town?: { name?: string; section: Section };
  levels: LevelOutline[];
  entries: Source[];
  /** Every other section: there for the referee to read. */
  asides: Section[];
}

/** `label` is the level's number, with a letter where one depth has several. */
export function levelId(dungeon: string, label: string | number): string {
  return toId(`${dungeon} ${label}`);
}

/** Headings count by their words and their order, so an author may nest them to any depth. */
export function outlineOf(top: Section, later: readonly Section[], faults: FaultList): Outline {
  const outline: Outline = { top, levels: [], entries: [], asides: [] };
  let dungeon = top.title;

  const addLevel = (section: Section, [, depth, letter]: RegExpExecArray): void => {
    const id = levelId(dungeon, `${depth}${letter}`);
    if (outline.levels.some((level) => level.id === id)) {
      const suggestion = `Number it differently, call it “Level ${depth}b”, or start a “Dungeon: Name” above it.`;
      faults.error(section.line, `${dungeon} already has a level ${depth}${letter}.`, suggestion);
    }
    outline.levels.push({ id, dungeon, number: Number(depth), section, rooms: [] });
  };

  const visit = (section: Section): void => {
    const { title, line } = section;
    const level = outline.levels.at(-1);
    if (outline.levels.length > OUTLINE_LIMITS.levels) return;
    checkLength(section, faults);
    const kind = KINDS.find((name) => name === toId(title));
    const [isTown, town] = TOWN.exec(title) ?? [];
    const room = level && roomIn(section, level);
    const numbered = LEVEL.exec(title);
    if (kind) {
      outline.entries.push(...section.sections.map((one) => ({ kind, id: toId(one.title), section: one, faults })));
    } else if (room) {
      level.rooms.push(room);
    } else {
      dungeon = DUNGEON.exec(title)?.[1] ?? dungeon;
      if (numbered) addLevel(section, numbered);
      else if (!isTown) outline.asides.push(section);
      else if (outline.town) faults.error(line, 'An adventure has one town.', 'Join the two sections.');
      else outline.town = { name: town || undefined, section };
      section.sections.forEach(visit);
    }
  };

  checkLength(top, faults);
  [...top.sections, ...later].forEach(visit);
  const tooMany = outline.levels.splice(OUTLINE_LIMITS.levels)[0];
  if (tooMany) faults.error(tooMany.section.line, `An adventure has at most ${OUTLINE_LIMITS.levels} levels.`);
  for (const section of [top, ...outline.asides, ...(outline.town ? [outline.town.section] : [])]) {
    for (const { line } of blocksOf(section, 'rules')) {
      faults.error(line, `Rules under “${section.title}” belong to no room.`, 'Head a room like “### 4. Crypt”.');
    }
  }
  return outline;
}

/** A room's section takes in all those beneath it. */
function roomIn(section: Section, level: LevelOutline): RoomOutline | undefined {
  const [, marked, bare, name] = ROOM.exec(section.title) ?? [];
  const key = (marked ?? bare)?.toUpperCase();
  // “Map” and “Key” are headings, not labels, and nor is anything that closes the level's own section.
  if (!key || /^[a-z]{2,}$/i.test(section.title) || section.depth < level.section.depth) return undefined;
  return { key, name: name || undefined, section: { ...section, blocks: flatten(section).flatMap((s) => s.blocks) } };
}

function checkLength({ title, line }: Section, faults: FaultList): void {
  const most = OUTLINE_LIMITS.nameLength;
  if (title.length > most) faults.error(line, `This heading is over ${most} characters long.`, 'Shorten it.');
}
