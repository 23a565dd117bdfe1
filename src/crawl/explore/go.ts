import type { Character } from '../../rules/creature.ts';
import { fold } from '../../rules/names.ts';
import { type Choice, candidates, choose } from '../choose.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { entrances, setOut } from '../town/set-out.ts';
import { type Exit, exitsFrom } from './exits.ts';
import { type Goal, goals, onwardGoal } from './goals.ts';
import { putOff, waysOn } from './onward.ts';
import { isKnownFlight, routeTo } from './route.ts';
import { takeExit, travel } from './travel.ts';
import { takeTunnel, tunnelsHere } from './tunnels.ts';
import { levelOf } from './whereabouts.ts';

const WHERE = { what: 'place', option: 'where' };

/** Everything that `/go` takes from where the party stands. */
export function destinations(play: Play): Choice<unknown>[] {
  return play.game.position ? [...exitsFrom(play), ...tunnelsHere(play), ...goals(play)] : entrances(play);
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
