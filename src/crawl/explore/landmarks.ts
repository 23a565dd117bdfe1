import { isEmpty } from '../../rules/belongings.ts';
import type { Place, Way } from '../dungeon/layout.ts';
import type { Play } from '../play.ts';
import type { DoorState } from '../state/explored.ts';
import { doorState, isKnown, stairsKey, waysOut } from './door-state.ts';
import { doorsHere } from './exits.ts';
import { exploredAt, here, isSeen, layoutAt, levelOf, markSeen, placeState, positionOf } from './whereabouts.ts';

/** A place that the party has numbered and can walk back to. */
export interface Landmark {
  level: string;
  place: Place;
  /** As on the map: `3`, or `J2` for a junction. */
  number: string;
  name: string;
}

function spotName(play: Play, level: string, place: Place): string {
  if (place.stairs.length > 0) return place.stairs.some(({ kind }) => kind === 'out') ? 'Entrance' : 'Landing';
  return waysOut(play, place, level).length > 2 ? 'Junction' : 'Passage';
}

function landmark(play: Play, level: string, place: Place, index: number): Landmark {
  const count = index + 1;
  if (place.room) return { level, place, number: String(count), name: place.room.name ?? 'Room' };
  return { level, place, number: `J${count}`, name: spotName(play, level, place) };
}

export function labelOf({ number, name }: Landmark): string {
  return `${name} (${number})`;
}

export function landmarkAt(play: Play, place: Place, level: string = positionOf(play).level): Landmark | undefined {
  const index = play.game.explored[level]?.[place.room ? 'rooms' : 'junctions'].indexOf(place.id) ?? -1;
  return index < 0 ? undefined : landmark(play, level, place, index);
}

/** A level's rooms and then its junctions, each in the order found. */
export function landmarksOn(play: Play, level: string): Landmark[] {
  const { rooms = [], junctions = [] } = play.game.explored[level] ?? {};
  if (rooms.length + junctions.length === 0) return [];
  const { squares } = layoutAt(play, level);
  const numbered = (ids: number[]): (Landmark | undefined)[] =>
    ids.map((id, index) => squares[id] && landmark(play, level, squares[id].place, index));
  return [...numbered(rooms), ...numbered(junctions)].filter((found) => found !== undefined);
}

/** Which untried ways count: all of them, or only those that the party has not put off. */
export type Untried = 'any' | 'fresh';

/** Whether the party knows of a way on from there that it has never taken, and has not found locked. */
export function hasUnexplored(
  play: Play,
  place: Place,
  level: string = positionOf(play).level,
  which: Untried = 'any',
): boolean {
  const counts = ({ known, putOff }: DoorState): boolean => known !== 'locked' && (which === 'any' || !putOff);
  const beckons = (way: Way): boolean =>
    isKnown(play, way, level) && !isSeen(play, way.to.place, level) && counts(doorState(play, way.key, level));
  return (
    place.ways.some(beckons) ||
    place.stairs.some((stairs) => {
      const state = doorState(play, stairsKey(stairs), level);
      return stairs.kind !== 'out' && !state.opened && counts(state);
    })
  );
}

/** Whether the party has a reason to come back to a numbered spot, which keeps it on the map and in the menu. */
export function isOfInterest(play: Play, { place, level }: Landmark): boolean {
  const { floor, tunnels } = placeState(play, place.id, level);
  return (
    place.room !== undefined ||
    tunnels !== undefined ||
    hasUnexplored(play, place, level) ||
    (floor !== undefined && !isEmpty(floor)) ||
    place.ways.some(({ key }) => doorState(play, key, level).known === 'locked')
  );
}

/** Numbers a room, or a spot in a passage that there is reason to come back to. */
export function noteLandmark(play: Play, place: Place): void {
  const ids = exploredAt(play)[place.room ? 'rooms' : 'junctions'];
  if (!ids.includes(place.id)) ids.push(place.id);
}

/** A passage that ends, in plain sight, at a door found locked from its other side is no way left to try. */
function noteDeadEnds(play: Play): void {
  for (const { value } of doorsHere(play)) {
    if (doorState(play, value.doorway.key).known === 'locked')
      for (const { from } of value.ways) markSeen(play, from.place);
  }
}

export function noteIfWorthReturning(play: Play): void {
  const place = here(play);
  if (hasUnexplored(play, place)) noteDeadEnds(play);
  if (place.stairs.length > 0 || hasUnexplored(play, place)) noteLandmark(play, place);
}

export function placeTitle(play: Play): string {
  if (!play.game.position) return play.setting.town.name;
  const found = landmarkAt(play, here(play));
  return found ? labelOf(found) : `A passage in ${levelOf(play).dungeon}`;
}

export function landmarkLabel(play: Play, landmark: Landmark): string {
  const label = labelOf(landmark);
  return landmark.level === positionOf(play).level ? label : `${label}, level ${levelOf(play, landmark.level).number}`;
}

/** The places that the party has numbered in this dungeon. */
export function knownPlaces(play: Play): Landmark[] {
  const { dungeon } = levelOf(play);
  const known: Landmark[] = [];
  for (const level of play.levels.values()) if (level.dungeon === dungeon) known.push(...landmarksOn(play, level.id));
  return known;
}
