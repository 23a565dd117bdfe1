import { HOUR } from '../../rules/time.ts';
import type { Place } from '../dungeon/layout.ts';
import type { KeyedEncounter } from '../dungeon/level.ts';
import { isSeen, placeState } from '../explore/whereabouts.ts';
import type { Play } from '../play.ts';
import type { Encounter } from '../state/encounter.ts';

/** Wanderers stay nowhere for more than an hour. */
export function haveMovedOn(play: Play, { origin, since }: Encounter): boolean {
  return origin === 'wandering' && play.game.clock - since >= HOUR;
}

/** Those whom the party left in a place, if they are still there. */
export function residentsOf(play: Play, place: Place, level?: string): Encounter | undefined {
  const { residents } = placeState(play, place.id, level);
  return residents && !haveMovedOn(play, residents) ? residents : undefined;
}

/** Those whom the key puts in a place, until the party has met them. */
export function occupantsOf(play: Play, place: Place, level?: string): KeyedEncounter | undefined {
  const keyed = place.room?.encounter;
  if (!keyed) return undefined;
  const { unmet, foreseen = keyed } = placeState(play, place.id, level);
  return unmet || !isSeen(play, place, level) ? foreseen : undefined;
}
