import { featuresOf } from '../../rules/characters/class-level.ts';
import { type Character, isAlive } from '../../rules/creature.ts';
import type { Place } from '../dungeon/layout.ts';
import { occupantsOf, residentsOf } from '../encounter/residents.ts';
import { hiddenCheck } from '../hidden-check.ts';
import { ableCharacters } from '../party.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { isA } from '../stats.ts';
import { changeDoor, doorState, hasYielded, isOpen } from './door-state.ts';
import { type DoorExit, type DoorWay, doorsHere, onlyWayOn } from './exits.ts';
import { chooseLikely, hasTried, noteTry } from './fixtures.ts';

/** The place behind a door, past the thickness of its wall. */
export function beyond(play: Play, doorway: DoorWay): Place {
  const next = onlyWayOn(play, doorway);
  return next && !next.door ? next.to.place : doorway.to.place;
}

function isNoisy(play: Play, place: Place): boolean {
  const residents = residentsOf(play, place);
  if (residents)
    return residents.groups.some(({ members }) => members.some((foe) => isAlive(foe) && !isA(play, foe, 'silent')));
  const keyed = occupantsOf(play, place);
  const audible = ({ monster }: { monster: string }): boolean =>
    !play.catalogue.monsters.get(monster).categories.includes('silent');
  return keyed !== undefined && (keyed.npcParty !== undefined || keyed.monsters.some(audible));
}

export function listenersAt(play: Play, doorway: DoorWay): Character[] {
  return ableCharacters(play).filter((character) => !hasTried(doorState(play, doorway.key), 'listen', character));
}

/** Everyone who has not tried this door does so. The dice are rolled whether or not there is anything to hear. */
export function listenAt(play: Play, { doorway, label }: DoorExit): boolean {
  const rolls = listenersAt(play, doorway).map((who) => {
    noteTry(changeDoor(play, doorway.key), 'listen', who);
    return hiddenCheck(play, {
      purpose: `listening at the ${label}`,
      who,
      needs: featuresOf(play.catalogue, who).listen ?? 1,
    });
  });
  const heard = rolls.some(({ passed }) => passed) && isNoisy(play, beyond(play, doorway));
  play.tell({ type: 'listened', what: label, heard });
  return heard;
}

/** Listening is free, so with no door named the party tries every new one in sight. */
export function listen(play: Play, _actor: Character, { which }: { which?: string }): void {
  const closed = doorsHere(play).filter(({ value }) => !isOpen(play, value.doorway));
  const untried = ({ doorway }: DoorExit): boolean => listenersAt(play, doorway).length > 0;
  const unopened = closed.map(({ value }) => value).filter((door) => untried(door) && !hasYielded(play, door.doorway));
  const doors =
    which === undefined && unopened.length > 0 ? unopened : [chooseLikely('closed door', which, closed, untried)];
  if (!doors.every(untried)) throw new Refusal({ code: 'all-tried', task: 'listen' });
  for (const door of doors) listenAt(play, door);
}
