import { featuresOf } from '../../rules/characters/class-level.ts';
import { modifiers } from '../../rules/characters/scores.ts';
import type { Creature } from '../../rules/creature.ts';
import { named } from '../named.ts';
import type { Play } from '../play.ts';
import { bonusTo } from '../powers/powers-of.ts';
import type { Group } from '../state/encounter.ts';
import type { Action } from './orders.ts';

export interface Turn {
  actor: Creature;
  /** Absent for the party. */
  group?: Group;
  action: Action;
  initiative: number;
}

function rollBySide(play: Play, turns: Turn[]): void {
  const stream = play.dice.stream('initiative');
  // A side is only as quick as its slowest.
  let ours = Number.POSITIVE_INFINITY;
  let theirs = Number.POSITIVE_INFINITY;
  for (const { actor, group } of turns) {
    const edge = bonusTo(play, actor, 'initiative');
    if (group) theirs = Math.min(theirs, edge);
    else ours = Math.min(ours, edge);
  }
  let party = 0;
  let foes = 0;
  while (party === foes) {
    party = stream.die(6) + ours;
    foes = stream.die(6) + theirs;
  }
  play.tell({ type: 'initiative', party, foes });
  for (const turn of turns) turn.initiative = turn.group ? foes : party;
}

function rollOneByOne(play: Play, turns: Turn[]): void {
  const { catalogue } = play;
  const stream = play.dice.stream('initiative');
  const quickness = (actor: Creature): number =>
    actor.kind === 'character'
      ? modifiers(catalogue, actor.scores).initiative + (featuresOf(catalogue, actor).initiativeBonus ?? 0)
      : 0;
  const rolls = turns.map((turn) => {
    const total = stream.die(6) + quickness(turn.actor) + bonusTo(play, turn.actor, 'initiative');
    // The fraction is the roll-off that settles ties.
    turn.initiative = total + stream.die(999) / 1000;
    return { turn, total };
  });
  rolls.sort((a, b) => b.turn.initiative - a.turn.initiative);
  play.tell({ type: 'initiative-order', rolls: rolls.map(({ turn, total }) => ({ who: named(turn.actor), total })) });
}

/** Puts turns in the order they are taken: by initiative, then by phase, with slow weapons after everyone else. */
export function sortByInitiative(play: Play, turns: Turn[]): void {
  const contested = turns.some(({ group }) => group) && turns.some(({ group }) => !group);
  if (contested) (play.game.ruleset.individual_initiative ? rollOneByOne : rollBySide)(play, turns);
  turns.sort(
    (a, b) =>
      Number(b.action.first ?? false) - Number(a.action.first ?? false) ||
      Number(a.action.slow ?? false) - Number(b.action.slow ?? false) ||
      b.initiative - a.initiative ||
      a.action.phase - b.action.phase,
  );
}
