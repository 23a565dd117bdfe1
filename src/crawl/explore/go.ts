import type { Character } from '../../rules/creature.ts';
import { fold } from '../../rules/names.ts';
import { type Choice, candidates, choose } from '../choose.ts';
import type { Stairs } from '../dungeon/level.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { entrances, setOut } from '../town/set-out.ts';
import { isClear } from './door-state.ts';
import { goThrough } from './doors.ts';
import { doorsHere, type Exit, exitsFrom, stairsLabel } from './exits.ts';
import { conditionHolds, requireGate } from './gates.ts';
import { type Landmark, labelOf, landmarksOn } from './landmarks.ts';
import { putOff, waysOn } from './onward.ts';
import { isKnownFlight, type Leg, type Move, routeTo, type Stop, wayOutOf } from './route.ts';
import { takeTunnel, tunnelsHere } from './tunnels.ts';
import { Walk } from './walk.ts';
import { here, levelOf, positionOf, squareAt } from './whereabouts.ts';

const WHERE = { what: 'place', option: 'where' };

/** Somewhere to walk to over known ground. */
interface Goal {
  name: string;
  isReached(stop: Stop): boolean;
  leavesDungeon?: true;
}

/** Where it leads is worked out only once it is chosen. */
const ONWARD = { label: 'onward', aliases: ['explore', 'unexplored'], value: 'onward' } satisfies Choice<'onward'>;

function onwardGoal({ isReached }: Pick<Goal, 'isReached'>): Goal {
  return { name: 'the nearest unexplored way', isReached };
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

function goals(play: Play): Choice<Goal | 'onward'>[] {
  const { cameFrom, position } = play.game;
  const { name: town } = play.setting.town;
  const choices: Choice<Goal | 'onward'>[] = [
    {
      label: 'town',
      aliases: [town, 'home'],
      value: { name: 'the way out', isReached: (stop) => !!wayOutOf(stop), leavesDungeon: true },
    },
    ONWARD,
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
    exits.find(({ label }) => label === where) ??
    candidates<Exit | Goal | 'onward'>(where, [...exits, ...goals(play)])[0];
  const value = meant?.value;
  if (!value) return depth;
  if (value !== 'onward') {
    if ('ways' in value) return depth;
    if ('stairs' in value) return value.stairs.kind === 'out' ? 'town' : depth + Number(value.stairs.kind === 'down');
    if (value.leavesDungeon) return 'town';
  }
  if (!levelOf(play).stairs.some((stairs) => isKnownFlight(play, stairs))) return depth;
  const { isReached } = value === 'onward' ? waysOn(play) : value;
  return levelOf(play, routeTo(play, isReached)?.at(-1)?.level).number;
}

/** The same choices, each standing for what is done on choosing it. */
function deeds<T>(choices: Choice<T>[], act: (choice: Choice<T>) => void): Choice<() => void>[] {
  return choices.map((choice) => ({ label: choice.label, aliases: choice.aliases, value: () => act(choice) }));
}

export function go(play: Play, actor: Character, { where, avoiding }: { where: string; avoiding?: string }): void {
  const inTown = !play.game.position;
  if (fold(where) === (inTown ? 'town' : 'dungeon')) throw new Refusal({ code: 'already-there' });
  if (inTown) {
    setOut(play, choose(WHERE, where, entrances(play)));
    return;
  }
  if (avoiding) putOff(play, avoiding);
  const leaveBy = ({ value, label }: Choice<Exit>): void => takeExit(play, actor, value, label);
  const explore = (): void => {
    const onward = waysOn(play);
    if (onward.exits.length > 0) choose({ ...WHERE, what: 'way on' }, undefined, deeds(onward.exits, leaveBy))();
    else travel(play, actor, onwardGoal(onward));
  };
  choose(WHERE, where, [
    ...deeds(exitsFrom(play), leaveBy),
    ...deeds(tunnelsHere(play), ({ value }) => takeTunnel(play, value)),
    ...deeds(goals(play), ({ value }) => (value === 'onward' ? explore() : travel(play, actor, value))),
  ])();
}
