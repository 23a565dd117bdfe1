import type { Place, Way } from '../dungeon/layout.ts';
import type { Stairs } from '../dungeon/level.ts';
import type { Play } from '../play.ts';
import type { DoorState } from '../state/explored.ts';
import { isBarred } from './seals.ts';
import { exploredAt, positionOf } from './whereabouts.ts';

export function stairsKey({ x, y, kind }: Stairs): string {
  return `${x},${y}:${kind}`;
}

/** For reading. `key` is a way's, or a stair's. */
export function doorState(play: Play, key: string, level: string = positionOf(play).level): Readonly<DoorState> {
  return play.game.explored[level]?.doors[key] ?? {};
}

export function changeDoor(play: Play, key: string, level?: string): DoorState {
  const { doors } = exploredAt(play, level);
  doors[key] ??= {};
  return doors[key];
}

/** To the players, a secret door that they have not found is a wall. */
export function isKnown(play: Play, way: Way, level?: string): boolean {
  return !way.door?.secret || doorState(play, way.key, level).found === true;
}

export function isOpen(play: Play, way: Way, level: string = positionOf(play).level): boolean {
  if (!way.door || (play.game.ajar === way.key && play.game.position?.level === level)) return true;
  return doorState(play, way.key, level).open ?? way.door.open ?? false;
}

/** Whether it has been open before, so that neither a lock nor a swollen frame holds it. */
export function hasYielded(play: Play, way: Way, level?: string): boolean {
  return isOpen(play, way, level) || way.door?.open === true || doorState(play, way.key, level).opened === true;
}

/** Whether the party walks through without a thought. A closed gate always takes an attempt. */
export function isClear(play: Play, way: Way, level?: string): boolean {
  return isOpen(play, way, level) || (hasYielded(play, way, level) && !way.door?.gate && !isBarred(play, way, level));
}

/** The known ways out of a place, with a broad opening counted once. */
export function waysOut(play: Play, place: Place, level?: string): Way[] {
  return place.ways.filter(
    (way, index) =>
      isKnown(play, way, level) &&
      (way.door !== undefined ||
        place.ways.findIndex((other) => !other.door && other.to.place === way.to.place) === index),
  );
}
