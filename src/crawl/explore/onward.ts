import { type Choice, candidates } from '../choose.ts';
import type { Play } from '../play.ts';
import { changeDoor, doorState, stairsKey } from './door-state.ts';
import { type Exit, exitsFrom, isUntried } from './exits.ts';
import { hasUnexplored, type Untried } from './landmarks.ts';
import { routeTo, type Stop } from './route.ts';
import { here, markSeen } from './whereabouts.ts';

function keyOf(exit: Exit): string {
  return 'stairs' in exit ? stairsKey(exit.stairs) : (exit.doorway ?? exit.ways[0]).key;
}

export function isPutOff(play: Play, exit: Exit): boolean {
  return doorState(play, keyOf(exit)).putOff === true;
}

/** Any door or stair can be left until last. It is the players' own note, and says nothing of what is there. */
export function putOff(play: Play, label: string): void {
  const exits = exitsFrom(play);
  const exit = (exits.find((one) => one.label === label) ?? candidates(label, exits)[0])?.value;
  if (!exit || !isUntried(play, exit) || ('ways' in exit && !exit.doorway)) return;
  changeDoor(play, keyOf(exit)).putOff = true;
  // The passage before it would otherwise still count as a way to try.
  if ('ways' in exit) for (const { from } of exit.ways) markSeen(play, from.place);
}

function isOnward(play: Play, { place, level }: Stop, which: Untried): boolean {
  return place !== here(play) && hasUnexplored(play, place, level, which);
}

export function leadsOnward(play: Play, which: Untried): boolean {
  return routeTo(play, (stop) => isOnward(play, stop, which)) !== undefined;
}

/** The exits here to explore by, or else what to walk to. Ways that were put off count only when no other is left. */
export function waysOn(play: Play): { exits: Choice<Exit>[]; isReached(stop: Stop): boolean } {
  const untried = exitsFrom(play).filter(({ value }) => isUntried(play, value));
  const fresh = untried.filter(({ value }) => !isPutOff(play, value));
  const which = fresh.length > 0 || leadsOnward(play, 'fresh') ? 'fresh' : 'any';
  return { exits: which === 'fresh' ? fresh : untried, isReached: (stop) => isOnward(play, stop, which) };
}
