import type { Gate } from '../dungeon/gate.ts';
import type { Place, Way } from '../dungeon/layout.ts';
import type { Play } from '../play.ts';
import { doorState, hasYielded, isKnown, isOpen } from './door-state.ts';
import { conditionHolds } from './gates.ts';
import type { Stop } from './route.ts';
import { isBarred } from './seals.ts';
import { squareAt } from './whereabouts.ts';

function admits(play: Play, gate: Gate | undefined): boolean {
  return !gate || conditionHolds(play, gate.condition);
}

function isPassable(play: Play, way: Way, level: string): boolean {
  if (!isKnown(play, way, level) || isBarred(play, way, level)) return false;
  if (isOpen(play, way, level)) return true;
  const locked = way.door?.locked && !hasYielded(play, way, level) && !doorState(play, way.key, level).unlocked;
  return !locked && admits(play, way.door?.gate);
}

/** Whether the party, put down there, could walk out of the dungeon or back to `origin`, with no luck needed. */
export function hasWayHome(play: Play, from: Stop, origin?: Place): boolean {
  const reached = new Map([[from.place, from.level]]);
  for (const [place, level] of reached) {
    const stairs = place.stairs.filter(({ gate }) => admits(play, gate));
    if (place === origin || stairs.some(({ kind }) => kind === 'out')) return true;
    for (const way of place.ways) if (isPassable(play, way, level)) reached.set(way.to.place, level);
    for (const { to } of stairs) if (to) reached.set(squareAt(play, to).place, to.level);
  }
  return false;
}
