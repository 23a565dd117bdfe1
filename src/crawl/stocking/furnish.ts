import { extended } from '../../rules/copy.ts';
import { storyOf } from '../dungeon/adventure.ts';
import { layoutOf } from '../dungeon/layout.ts';
import type { Level, Room } from '../dungeon/level.ts';
import type { Interaction } from '../dungeon/story.ts';
import { isSeen } from '../explore/whereabouts.ts';
import type { Play } from '../play.ts';
import type { Design, SpecialDesign } from './designs.ts';

/** A room, with the special that stands in it. The room is part of its level, and the special's action of the story. */
export interface Furnished {
  room: Room;
  special?: SpecialDesign;
}

const BREAK = '\n\n';

function placeIdOf(level: Level, { cells: [cell] }: Room): number | undefined {
  return cell && layoutOf(level).squareAt(cell).place.id;
}

export function isVisited(play: Play, level: Level, { cells: [cell] }: Room): boolean {
  return cell !== undefined && isSeen(play, layoutOf(level).squareAt(cell).place, level.id);
}

function isAt({ at }: Interaction, level: Level, { key }: Room): boolean {
  return at !== 'town' && at.level === level.id && at.room === key;
}

export function actionsIn(play: Play, level: Level, room: Room): Interaction[] {
  return storyOf(play.setting).interactions.filter((action) => isAt(action, level, room));
}

export function specialIn(
  play: Play,
  level: Level,
  room: Room,
  specials: readonly SpecialDesign[],
): SpecialDesign | undefined {
  const actions = actionsIn(play, level, room);
  return specials.find(({ action }) => actions.some(({ name, beat }) => name === action.name && beat === action.beat));
}

/** Adds a design's paragraphs to a room's own. */
export function withWords(room: Room, design: Design | undefined): Room {
  if (!design) return room;
  const join = (...texts: (string | undefined)[]): string | undefined => texts.filter(Boolean).join(BREAK) || undefined;
  return { ...room, description: join(room.description, design.seen), notes: join(design.note, room.notes) };
}

/** Takes those paragraphs out again. One that the referee has reworded is theirs, and stays. */
export function withoutWords(room: Room, designs: readonly Design[]): Room {
  const isTheirs = (paragraph: string): boolean =>
    designs.some(({ seen, note }) => paragraph === seen || paragraph === note);
  const strip = (text?: string): string | undefined =>
    text
      ?.split(BREAK)
      .filter((paragraph) => !isTheirs(paragraph))
      .join(BREAK) || undefined;
  return extended(room, { description: strip(room.description), notes: strip(room.notes) });
}

/** Magic may have rolled an unvisited room's dice early, for contents that it no longer has. */
export function forgetContents(play: Play, level: Level, room: Room): void {
  const state = play.game.explored[level.id]?.places[placeIdOf(level, room) ?? ''];
  for (const part of ['foreseen', 'lair', 'expected', 'caches', 'trap'] as const) delete state?.[part];
}

/** Puts new contents in play for rooms that the party has not been in. `specials` are all that could stand there now. */
export function furnish(
  play: Play,
  level: Level,
  changes: readonly Furnished[],
  specials: readonly SpecialDesign[],
): void {
  const story = storyOf(play.setting);
  let { interactions } = story;
  for (const { room, special } of changes) {
    forgetContents(play, level, room);
    const old = specialIn(play, level, room, specials);
    if (old?.name === special?.name) continue;
    const names = [old?.action.name, special?.action.name];
    interactions = interactions.filter((action) => !(isAt(action, level, room) && names.includes(action.name)));
    if (special) interactions.push(extended(special.action, { at: { level: level.id, room: room.key } }));
  }
  if (interactions !== story.interactions) play.reviseSetting({ ...play.setting, story: { ...story, interactions } });
  const changed = new Map(changes.map(({ room }) => [room.key, room]));
  play.revise({ ...level, rooms: level.rooms.map((room) => changed.get(room.key) ?? room) });
}
