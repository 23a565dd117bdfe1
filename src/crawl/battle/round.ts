import { type Creature, isAlive, isDead } from '../../rules/creature.ts';
import { removeEffects } from '../../rules/effects.ts';
import { everyone } from '../party.ts';
import type { Play } from '../play.ts';
import { canAct } from '../powers/conditions.ts';
import { notify } from '../powers/powers-of.ts';
import type { Encounter, Group } from '../state/encounter.ts';
import { advanceClock } from '../time/clock.ts';
import { actionFor, orderFor } from './actions.ts';
import { CONCENTRATING } from './disruption.ts';
import { sortByInitiative, type Turn } from './initiative.ts';
import { checkMorale } from './morale.ts';
import { advanceGroup, advanceParty, runAway } from './movement.ts';
import type { Orders } from './orders.ts';
import { groupOf } from './ranks.ts';

const DECLARED = 'declared-spell';

function declare(play: Play, encounter: Encounter, orders: Orders): Turn[] {
  const turns: Turn[] = [];
  const add = (side: readonly Creature[], group?: Group): void => {
    for (const actor of side) {
      if (!canAct(play, actor)) continue;
      const action = actionFor(play, actor, orderFor(play, actor, orders));
      if (action.spoil) play.game.effects.push({ kind: CONCENTRATING, on: actor.id, hidden: true, source: DECLARED });
      turns.push({ actor, group, action, initiative: 0 });
    }
  };
  if (encounter.surprised !== 'party') add(play.game.party);
  if (encounter.surprised !== 'foes') for (const group of encounter.groups) add(group.members, group);
  return turns;
}

/** A side checks morale and moves as one, just before the first of its members acts. */
function moveSide(play: Play, encounter: Encounter, turns: readonly Turn[], group?: Group): void {
  const closes = turns.some((turn) => turn.group === group && turn.action.closes);
  if (!group) {
    if (closes) advanceParty(play, encounter);
    return;
  }
  checkMorale(play, group);
  if (group.fleeing) runAway(play, encounter, group);
  else if (closes) advanceGroup(play, group);
}

function isSpoiled(play: Play, { actor, action }: Turn): boolean {
  if (!action.spoil) return false;
  return removeEffects(play.game.effects, ({ on, source }) => on === actor.id && source === DECLARED).length === 0;
}

function isOpposed({ game }: Play, group?: Group): boolean {
  if (group) return game.party.some(isAlive);
  return game.encounter?.groups.some(({ members }) => !members.every(isDead)) ?? false;
}

function takeTurns(play: Play, encounter: Encounter, turns: readonly Turn[]): void {
  const moved: (Group | undefined)[] = [];
  for (const turn of turns) {
    const { actor, action } = turn;
    const spoiled = isSpoiled(play, turn);
    // The party may have been whisked away.
    if (play.game.encounter !== encounter) continue;
    if (spoiled && isAlive(actor)) action.spoil?.();
    // Since declaring, it may have been routed into another group, changed sides or left altogether.
    const group = groupOf(play, actor);
    const present = turn.group ? group !== undefined : play.game.party.includes(actor);
    if (!present || !canAct(play, actor) || !isOpposed(play, group)) continue;
    if (!moved.includes(group)) {
      moved.push(group);
      moveSide(play, encounter, turns, group);
    }
    if (!spoiled && !group?.fleeing) action.carryOut();
  }
}

/** One round in the order the rules give: declarations, initiative, then each side's morale, movement and attacks. */
export function playRound(play: Play, encounter: Encounter, orders: Orders): void {
  play.tell({ type: 'round', number: encounter.round, surprised: encounter.surprised });
  notify(play, everyone(play), 'roundStarts');
  const turns = declare(play, encounter, orders);
  sortByInitiative(play, turns);
  takeTurns(play, encounter, turns);
  for (const group of encounter.groups) group.ran = group.plan = undefined;
  encounter.ran = encounter.surprised = undefined;
  encounter.round++;
  play.game.scene++;
  advanceClock(play, 1);
}
