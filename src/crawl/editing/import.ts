import { toId } from '../../rules/names.ts';
import { type Adventure, type Setting, storyOf } from '../dungeon/adventure.ts';
import type { Level } from '../dungeon/level.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { forgetContents, isVisited } from '../stocking/furnish.ts';
import type { ImportOutcome } from './events.ts';
import { haveSameMap, isExplored, mergeLevel } from './merge-level.ts';
import { addStory, mergeContent, replaceStory, unused } from './merge-setting.ts';
import { type Relinking, relinkLevel, relinkStory, storyWithin, within } from './relink.ts';

const MOST_LEVELS = 100;

/** The game's levels and setting after an import. */
interface Merged {
  setting: Setting;
  levels: Record<keyof ImportOutcome, Level[]>;
}

/** The file's dungeons stand beside the game's, each with its own way in from town. A name in use gets a number. */
function beside(play: Play, adventure: Adventure): Merged {
  const present = [...play.levels.values()];
  const dungeons = new Map<string, string>();
  const ids = new Map<string, string>();
  const taken = new Set(present.map(({ dungeon }) => toId(dungeon)));
  for (const { id, dungeon } of adventure.levels) {
    const name = dungeons.get(dungeon) ?? unused(dungeon, (one) => taken.has(toId(one)));
    dungeons.set(dungeon, name);
    taken.add(toId(name));
    const wanted = id.replace(toId(dungeon), toId(name));
    ids.set(
      id,
      unused(wanted, (one) => play.levels.has(one) || [...ids.values()].includes(one)),
    );
  }
  const links: Relinking = {
    level: (id) => ids.get(id) ?? id,
    dungeon: (name) => dungeons.get(name) ?? name,
    square: (to) => ({ ...to, level: links.level(to.level) }),
  };

  const story = addStory(play, relinkStory(storyOf(adventure), links));
  const added = adventure.levels.map((level) => relinkLevel(level, links));
  return {
    setting: { ...play.setting, content: mergeContent(adventure.content, play.setting.content), story },
    levels: { added, replaced: [], updated: [], kept: present, removed: [] },
  };
}

/** The file takes the place of everything that the party has not explored. */
function instead(play: Play, { levels: incoming, ...setting }: Adventure): Merged {
  const levels: Merged['levels'] = { added: [], replaced: [], updated: [], kept: [], removed: [] };
  for (const level of incoming) {
    const old = play.levels.get(level.id);
    if (!old) levels.added.push(level);
    else if (!isExplored(play, old)) levels.replaced.push(level);
    else if (haveSameMap(old, level)) levels.updated.push(mergeLevel(play, old, level));
    else levels.kept.push(old);
  }
  const left = [...play.levels.values()].filter((old) => !incoming.some(({ id }) => id === old.id));
  // A dungeon that the party has entered, and that the file says nothing of, stays whole.
  const whole = left.filter((old) => isExplored(play, old) && !incoming.some(({ dungeon }) => dungeon === old.dungeon));
  for (const old of left) {
    const stays = isExplored(play, old) || whole.some(({ dungeon }) => dungeon === old.dungeon);
    levels[stays ? 'kept' : 'removed'].push(old);
  }
  const story = replaceStory(play, storyOf(setting), levels.kept, whole.length > 0);
  return { setting: { ...setting, content: mergeContent(play.setting.content, setting.content), story }, levels };
}

/** Stairs between a map that was kept and one that was not are joined by the flight that leads back, or else blocked. */
function mended(level: Level, levels: ReadonlyMap<string, Level>, isKept: (id: string) => boolean): Level {
  const stairs = level.stairs.map((flight) => {
    const far = flight.to && levels.get(flight.to.level);
    if (!far || isKept(far.id) === isKept(level.id)) return flight;
    const back = far.stairs.filter(({ to }) => to?.level === level.id);
    const end = back.find(({ x, y }) => x === flight.to?.x && y === flight.to.y) ?? back[0];
    return end ? { ...flight, to: { level: far.id, x: end.x, y: end.y } } : flight;
  });
  return relinkLevel({ ...level, stairs }, within(levels));
}

export const IMPORT_MODES = ['add', 'replace'] as const;
type Mode = (typeof IMPORT_MODES)[number];

function merged(play: Play, adventure: Adventure, mode: Mode): Merged & { all: Map<string, Level> } {
  const { setting, levels } = (mode === 'add' ? beside : instead)(play, adventure);
  const staying = [...levels.kept, ...levels.updated, ...levels.replaced, ...levels.added];
  return { setting, levels, all: new Map(staying.map((level) => [level.id, level])) };
}

function outcomeOf({ added, replaced, updated, kept, removed }: Merged['levels'], mode: Mode): ImportOutcome {
  const names = (levels: Level[]): string[] => levels.map(({ dungeon, number }) => `${dungeon} level ${number}`);
  return {
    added: names(added),
    replaced: names(replaced),
    updated: names(updated),
    kept: mode === 'add' ? [] : names(kept),
    removed: names(removed),
  };
}

/** What each way of importing would do, of those that the game has room for. */
export function importOutcomes(play: Play, adventure: Adventure): Partial<Record<Mode, ImportOutcome>> {
  const outcomes = IMPORT_MODES.flatMap((mode) => {
    const { levels, all } = merged(play, adventure, mode);
    return all.size > MOST_LEVELS ? [] : [[mode, outcomeOf(levels, mode)]];
  });
  if (outcomes.length === 0) throw new Refusal({ code: 'too-many-levels', most: MOST_LEVELS });
  return Object.fromEntries(outcomes);
}

export function importAdventure(play: Play, { adventure, mode }: { adventure: Adventure; mode: Mode }): void {
  const { setting, levels, all } = merged(play, adventure, mode);
  if (all.size > MOST_LEVELS) throw new Refusal({ code: 'too-many-levels', most: MOST_LEVELS });
  for (const level of levels.updated)
    for (const room of level.rooms) if (!isVisited(play, level, room)) forgetContents(play, level, room);
  for (const { id } of levels.removed) delete play.game.levels[id];
  play.levels = new Map([...play.levels].filter(([id]) => all.has(id)));
  const isKept = (id: string): boolean => levels.kept.some((level) => level.id === id);
  for (const level of all.values()) {
    const joined = mended(level, all, isKept);
    if (JSON.stringify(joined) !== JSON.stringify(play.levels.get(level.id))) play.revise(joined);
  }
  const story = storyWithin(storyOf(setting), all);
  play.reviseSetting({ ...setting, story: Object.values(story).flat().length > 0 ? story : undefined });
  const [first] = [...levels.updated, ...levels.replaced, ...levels.added].sort((a, b) => a.number - b.number);
  play.tell(
    { type: 'dungeon-imported', title: adventure.title, outcome: outcomeOf(levels, mode), first: first?.id },
    'referee',
  );
}
