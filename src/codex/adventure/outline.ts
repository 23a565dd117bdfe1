import { levelId } from '../../crawl/dungeon/conventions.ts';
import { toId } from '../../rules/names.ts';
import { blocksOf, type Section } from '../document.ts';
import type { Source } from '../entries/index.ts';
import type { FaultList } from '../fault.ts';
import { KINDS } from '../kinds.ts';

export const OUTLINE_LIMITS = { levels: 500, nameLength: 100 } as const;

const TOWN = /^town(?:\s*[:–—-]\s*(.*))?$/i;
const DUNGEON = /^dungeon\s*[:–—-]\s*(.+)$/i;
const LEVEL = /^level\s*0*([1-9]\d?)([a-z]?)\b/i;
const PART = /^(trigger|action|quest|objective)\s*[:–—]\s*(.+)$/i;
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

/** Where a heading stands. `inside` is absent when it belongs to no place. */
export interface Home {
  dungeon: string;
  level?: string;
  room?: string;
  inside?: 'town' | 'dungeon' | 'level' | 'room';
}

/** A trigger, an action, a quest or an objective. */
export interface PartOutline {
  kind: string;
  name: string;
  section: Section;
  home: Home;
  objectives: PartOutline[];
}

/** An adventure's sections, sorted by what their headings say they are. */
export interface Outline {
  top: Section;
  town?: { name?: string; section: Section };
  levels: LevelOutline[];
  entries: Source[];
  story: PartOutline[];
  /** Every other section: there for the referee to read. */
  asides: Section[];
}

/** Headings count by their words and their order, so an author may nest them to any depth. */
export function outlineOf(top: Section, later: readonly Section[], faults: FaultList): Outline {
  const outline: Outline = { top, levels: [], entries: [], story: [], asides: [] };
  let dungeon = top.title;

  const addLevel = (section: Section, [, depth, letter]: RegExpExecArray): void => {
    const id = levelId(dungeon, `${depth}${letter}`);
    if (outline.levels.some((level) => level.id === id)) {
      const suggestion = `Number it differently, call it “Level ${depth}b”, or start a “Dungeon: Name” above it.`;
      faults.error(section.line, `${dungeon} already has a level ${depth}${letter}.`, suggestion);
    }
    outline.levels.push({ id, dungeon, number: Number(depth), section, rooms: [] });
  };

  const addPart = (section: Section, home: Home): void => {
    const [, word = '', name = ''] = PART.exec(section.title) ?? [];
    const part = { kind: word.toLowerCase(), name, section: whole(section), home, objectives: [] };
    const quest = outline.story.findLast(({ kind }) => kind === 'quest');
    if (part.kind !== 'objective') outline.story.push(part);
    else if (quest) quest.objectives.push(part);
    else faults.error(section.line, 'This objective has no quest.', 'Put “Quest: Name” above it.');
    for (const inner of partsIn(section)) addPart(inner, home);
  };

  const visit = (section: Section, home: Home): void => {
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
    } else if (PART.test(title)) {
      // One that stands between rooms is more likely a room's than the level's.
      addPart(section, home.inside === 'level' && level?.rooms.length ? { ...home, inside: undefined } : home);
    } else if (room) {
      level.rooms.push(room);
      for (const part of partsIn(section)) addPart(part, { dungeon, level: level.id, room: room.key, inside: 'room' });
    } else {
      dungeon = DUNGEON.exec(title)?.[1] ?? dungeon;
      if (numbered) addLevel(section, numbered);
      else if (!isTown) outline.asides.push(section);
      else if (outline.town) faults.error(line, 'An adventure has one town.', 'Join the two sections.');
      else outline.town = { name: town || undefined, section };
      const inner: Home = numbered
        ? { dungeon, level: outline.levels.at(-1)?.id, inside: 'level' }
        : isTown || DUNGEON.test(title)
          ? { dungeon, inside: isTown ? 'town' : 'dungeon' }
          : { ...home, inside: undefined };
      for (const beneath of section.sections) visit(beneath, inner);
    }
  };

  checkLength(top, faults);
  for (const section of [...top.sections, ...later]) visit(section, { dungeon });
  const tooMany = outline.levels.splice(OUTLINE_LIMITS.levels)[0];
  if (tooMany) faults.error(tooMany.section.line, `An adventure has at most ${OUTLINE_LIMITS.levels} levels.`);
  for (const section of [top, ...outline.asides, ...(outline.town ? [outline.town.section] : [])]) {
    for (const { line } of blocksOf(section, 'rules')) {
      faults.error(line, `Rules under “${section.title}” belong to no room.`, 'Head a room like “### 4. Crypt”.');
    }
  }
  return outline;
}

/** The outermost parts of a story that stand beneath a heading. */
function partsIn({ sections }: Section): Section[] {
  return sections.flatMap((section) => (PART.test(section.title) ? section : partsIn(section)));
}

/** A section that takes in all those beneath it, except for the parts of a story. */
function whole(section: Section): Section {
  const beneath = section.sections.filter(({ title }) => !PART.test(title));
  return { ...section, blocks: [...section.blocks, ...beneath.flatMap((one) => whole(one).blocks)] };
}

function roomIn(section: Section, level: LevelOutline): RoomOutline | undefined {
  const [, marked, bare, name] = ROOM.exec(section.title) ?? [];
  const key = (marked ?? bare)?.toUpperCase();
  // “Map” and “Key” are headings, not labels, and nor is anything that closes the level's own section.
  if (!key || /^[a-z]{2,}$/i.test(section.title) || section.depth < level.section.depth) return undefined;
  return { key, name: name || undefined, section: whole(section) };
}

function checkLength({ title, line }: Section, faults: FaultList): void {
  const most = OUTLINE_LIMITS.nameLength;
  if (title.length > most) faults.error(line, `This heading is over ${most} characters long.`, 'Shorten it.');
}
