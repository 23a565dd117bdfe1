import type { Character } from '../../rules/creature.ts';
import { fold } from '../../rules/names.ts';
import { type Choice, candidates, choose } from '../choose.ts';
import type { Stairs } from '../dungeon/level.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { entrances, setOut } from '../town/set-out.ts';
import { isClear } from './door-state.ts';
import { goThrough } from './doors.ts';
import { doorsHere, type Exit, exitsFrom, isUntried, stairsLabel } from './exits.ts';
import { conditionHolds, requireGate } from './gates.ts';
import { hasUnexplored, type Landmark, labelOf, landmarksOn } from './landmarks.ts';
import { type Leg, type Move, routeTo, type Stop, wayOutOf } from './route.ts';
import { takeTunnel, tunnelsHere } from './tunnels.ts';
import { Walk } from './walk.ts';
import { here, levelOf, positionOf, squareAt } from './whereabouts.ts';

const WHERE = { what: 'place', option: 'where' };

/** Somewhere to walk to over known ground. */
interface Goal {
  name: string;
  isReached(stop: Stop): boolean;
  leavesDungeon?: true;
  /** An untried exit of the party's own place will do. */
  explores?: true;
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

export function isOnward(play: Play, { place, level }: Stop): boolean {
  return place !== here(play) && hasUnexplored(play, place, level);
}

function goals(play: Play): Choice<Goal>[] {
  const { cameFrom, position } = play.game;
  const { name: town } = play.setting.town;
  const choices: Choice<Goal>[] = [
    {
      label: 'town',
      aliases: [town, 'home'],
      value: { name: 'the way out', isReached: (stop) => !!wayOutOf(stop), leavesDungeon: true },
    },
    {
      label: 'onward',
      aliases: ['explore', 'unexplored'],
      value: {
        name: 'the nearest unexplored way',
        isReached: (stop) => isOnward(play, stop),
        explores: true,
      },
    },
  ];
  if (cameFrom) {
    const previous = squareAt(play, cameFrom).place;
    choices.push({
      label: 'back',
      value: { name: 'where it last stopped', isReached: ({ place }) => place === previous },
    });
  }
  for (const landmark of knownPlaces(play)) {
    const { name, number } = landmark;
    const label = landmarkLabel(play, landmark);
    const aliases = landmark.level === position?.level ? [name, number, `room ${number}`] : [name, labelOf(landmark)];
    choices.push({ label, aliases, value: { name: label, isReached: ({ place }) => place === landmark.place } });
  }
  return choices;
}

/** Everything that `/go` takes from where the party stands. */
export function destinations(play: Play): Choice<unknown>[] {
  return play.game.position ? [...exitsFrom(play), ...tunnelsHere(play), ...goals(play)] : entrances(play);
}

function takeStairs(play: Play, walk: Walk, stairs: Stairs): void {
  requireGate(play, stairs.gate, stairsLabel(stairs));
  walk.climb(stairs);
}

function takeExit(play: Play, actor: Character, exit: Exit, label: string): void {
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

function travel(play: Play, actor: Character, goal: Goal): void {
  const legs = routeTo(play, goal.isReached);
  if (!legs) throw new Refusal({ code: 'no-route' });
  const wayOut = goal.leavesDungeon && wayOutOf(legs.at(-1) ?? { level: positionOf(play).level, place: here(play) });
  if (legs.length === 0 && !wayOut) throw new Refusal({ code: 'already-there' });
  if (attemptFirstGate(play, actor, legs, wayOut)) return;
  const walk = new Walk(play, goal.name);
  if (legs.every((leg) => walkLeg(play, walk, leg)) && wayOut) walkLeg(play, walk, { stairs: wayOut });
  walk.finish();
}

/** The depth that a `/go` would end at, or that it makes for town, as far as the party knows. */
export function headingOf(play: Play, where: string): number | 'town' {
  const depth = levelOf(play).number;
  const exits = exitsFrom(play);
  const meant =
    exits.find(({ label }) => label === where) ?? candidates<Exit | Goal>(where, [...exits, ...goals(play)])[0];
  if (!meant || 'ways' in meant.value) return depth;
  const { value } = meant;
  if ('stairs' in value) return value.stairs.kind === 'out' ? 'town' : depth + Number(value.stairs.kind === 'down');
  return value.leavesDungeon ? 'town' : levelOf(play, routeTo(play, value.isReached)?.at(-1)?.level).number;
}

/** The same choices, each standing for what is done on choosing it. */
function deeds<T>(choices: Choice<T>[], act: (choice: Choice<T>) => void): Choice<() => void>[] {
  return choices.map((choice) => ({ label: choice.label, aliases: choice.aliases, value: () => act(choice) }));
}

export function go(play: Play, actor: Character, { where }: { where: string }): void {
  const inTown = !play.game.position;
  if (fold(where) === (inTown ? 'town' : 'dungeon')) throw new Refusal({ code: 'already-there' });
  if (inTown) {
    setOut(play, choose(WHERE, where, entrances(play)));
    return;
  }
  const exits = exitsFrom(play);
  const leaveBy = ({ value, label }: Choice<Exit>): void => takeExit(play, actor, value, label);
  const makeFor = ({ value: goal }: Choice<Goal>): void => {
    const untried = goal.explores ? exits.filter(({ value }) => isUntried(play, value)) : [];
    if (untried.length > 0) choose({ ...WHERE, what: 'way on' }, undefined, deeds(untried, leaveBy))();
    else travel(play, actor, goal);
  };
  choose(WHERE, where, [
    ...deeds(exits, leaveBy),
    ...deeds(tunnelsHere(play), ({ value }) => takeTunnel(play, value)),
    ...deeds(goals(play), makeFor),
  ])();
}
