import type { Character } from '../../rules/creature.ts';
import type { Stairs } from '../dungeon/level.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { isClear } from './door-state.ts';
import { goThrough } from './doors.ts';
import { doorsHere, type Exit, stairsLabel } from './exits.ts';
import { conditionHolds, requireGate } from './gates.ts';
import type { Goal } from './goals.ts';
import { type Leg, type Move, routeTo, wayOutOf } from './route.ts';
import { Walk } from './walk.ts';
import { here, positionOf } from './whereabouts.ts';

function takeStairs(play: Play, walk: Walk, stairs: Stairs): void {
  requireGate(play, stairs.gate, stairsLabel(stairs));
  walk.climb(stairs);
}

export function takeExit(play: Play, actor: Character, exit: Exit, label: string): void {
  if ('ways' in exit && exit.doorway) {
    goThrough(play, actor, { ways: exit.ways, doorway: exit.doorway, label });
    return;
  }
  const walk = new Walk(play);
  if ('stairs' in exit) takeStairs(play, walk, exit.stairs);
  else walk.follow(exit.ways[0]);
  walk.finish();
}

/** A gate ends a longer walk, so that no toll is paid unasked. Gives false if it did, or anything else did. */
function walkLeg(play: Play, walk: Walk, leg: Move): boolean {
  const gate = 'stairs' in leg ? leg.stairs.gate : isClear(play, leg.way) ? undefined : leg.way.door?.gate;
  if (!gate) return 'stairs' in leg ? walk.climb(leg.stairs) : walk.step(leg.way);
  const what = 'stairs' in leg ? stairsLabel(leg.stairs) : (leg.way.door?.name ?? `${leg.way.direction} door`);
  const refusal = conditionHolds(play, gate.condition) ? {} : { beat: gate.refusal, speaker: gate.speaker };
  play.tell({ type: 'gate-reached', what, ...refusal });
  return false;
}

/** A gate at the very start of the way is simply attempted. Gives false if there is none. */
function attemptFirstGate(play: Play, actor: Character, legs: Leg[], wayOut?: Stairs): boolean {
  const [first] = legs;
  const stairs = first ? ('stairs' in first ? first.stairs : undefined) : wayOut;
  if (stairs?.gate) {
    takeExit(play, actor, { stairs }, stairsLabel(stairs));
    return true;
  }
  const door = doorsHere(play).find(({ value }) => legs.some((leg) => 'way' in leg && leg.way === value.doorway));
  if (!door || isClear(play, door.value.doorway)) return false;
  goThrough(play, actor, door.value);
  return true;
}

export function travel(play: Play, actor: Character, goal: Goal): void {
  const legs = routeTo(play, goal.isReached);
  if (!legs) throw new Refusal({ code: 'no-route' });
  const wayOut = goal.leavesDungeon && wayOutOf(legs.at(-1) ?? { level: positionOf(play).level, place: here(play) });
  if (legs.length === 0 && !wayOut) throw new Refusal({ code: 'already-there' });
  if (attemptFirstGate(play, actor, legs, wayOut)) return;
  const walk = new Walk(play, goal.name);
  if (legs.every((leg) => walkLeg(play, walk, leg)) && wayOut) walkLeg(play, walk, { stairs: wayOut });
  walk.finish();
}
