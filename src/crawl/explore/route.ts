import type { Place, Way } from '../dungeon/layout.ts';
import type { Stairs } from '../dungeon/level.ts';
import { residentsOf } from '../encounter/residents.ts';
import { isPeaceful } from '../encounter/stance.ts';
import type { Play } from '../play.ts';
import type { Position } from '../state/game.ts';
import { doorState, hasYielded, isClear, stairsKey, waysOut } from './door-state.ts';
import { isBarred } from './seals.ts';
import { here, isSeen, positionOf, squareAt } from './whereabouts.ts';

export interface Stop {
  level: string;
  place: Place;
}

export type Move = { way: Way } | { stairs: Stairs };

/** A move, and where it ends. */
export type Leg = Stop & Move;

/** Whether the party knows where these stairs lead, so that a route may take them. */
export function isKnownFlight(play: Play, stairs: Stairs, level?: string): stairs is Stairs & { to: Position } {
  return stairs.to !== undefined && doorState(play, stairsKey(stairs), level).opened === true;
}

function legsFrom(play: Play, { level, place }: Stop): Leg[] {
  const legs: Leg[] = [];
  for (const way of waysOut(play, place, level)) {
    if (hasYielded(play, way, level) && isSeen(play, way.to.place, level) && !isBarred(play, way, level))
      legs.push({ level, place: way.to.place, way });
  }
  for (const stairs of place.stairs) {
    if (isKnownFlight(play, stairs, level))
      legs.push({ level: stairs.to.level, place: squareAt(play, stairs.to).place, stairs });
  }
  return legs;
}

function isGated(play: Play, leg: Leg): boolean {
  return 'way' in leg ? !isClear(play, leg.way, leg.level) : leg.stairs.gate !== undefined;
}

function isTroublesome(play: Play, leg: Leg): boolean {
  const residents = residentsOf(play, leg.place, leg.level);
  return (residents !== undefined && !isPeaceful(residents)) || isGated(play, leg);
}

function search(play: Play, isGoal: (stop: Stop) => boolean, avoids: (leg: Leg) => boolean): Leg[] | undefined {
  const start: Stop = { level: positionOf(play).level, place: here(play) };
  const reached = new Map<Place, { stop: Stop; leg?: Leg; from?: Place }>([[start.place, { stop: start }]]);
  for (const [place, { stop }] of reached) {
    if (isGoal(stop)) {
      const legs: Leg[] = [];
      for (let back = reached.get(place); back?.leg && back.from; back = reached.get(back.from)) legs.push(back.leg);
      return legs.reverse();
    }
    for (const leg of legsFrom(play, stop)) {
      if (!reached.has(leg.place) && !avoids(leg)) reached.set(leg.place, { stop: leg, leg, from: place });
    }
  }
  return undefined;
}

/** The shortest way over known ground to the nearest goal, round enemies and closed gates if there is a way round. */
export function routeTo(play: Play, isGoal: (stop: Stop) => boolean): Leg[] | undefined {
  return search(play, isGoal, (leg) => isTroublesome(play, leg)) ?? search(play, isGoal, () => false);
}

/** The shortest way that passes no closed gate. */
export function openRouteTo(play: Play, isGoal: (stop: Stop) => boolean): Leg[] | undefined {
  return search(play, isGoal, (leg) => isGated(play, leg));
}

export function wayOutOf({ place }: Stop): Stairs | undefined {
  return place.stairs.find(({ kind }) => kind === 'out');
}
