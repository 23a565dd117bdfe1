import type { Creature } from '../../rules/creature.ts';
import type { Play } from '../play.ts';
import { canAct } from '../powers/conditions.ts';
import type { Encounter, Group } from '../state/encounter.ts';
import { advanceClock } from '../time/clock.ts';
import { actionFor, orderFor } from './actions.ts';
import { sortByInitiative, type Turn } from './initiative.ts';
import { checkMorale } from './morale.ts';
import { advanceGroup, advanceParty, runAway } from './movement.ts';
import type { Orders } from './orders.ts';
import { opponentsOf } from './ranks.ts';

function declare(play: Play, encounter: Encounter, orders: Orders): Turn[] {
  const turns: Turn[] = [];
  const add = (side: readonly Creature[], group?: Group): void => {
    for (const actor of side) {
      if (!canAct(play, actor)) continue;
      turns.push({ actor, group, action: actionFor(play, actor, orderFor(actor, orders)), initiative: 0 });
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

/** One round in the order the rules give: declarations, initiative, then each side's morale, movement and attacks. */
export function playRound(play: Play, encounter: Encounter, orders: Orders): void {
  play.tell({ type: 'round', number: encounter.round, surprised: encounter.surprised });
  const turns = declare(play, encounter, orders);
  sortByInitiative(play, turns);
  const moved: (Group | undefined)[] = [];
  for (const { actor, group, action } of turns) {
    if (!canAct(play, actor)) continue;
    if (opponentsOf(play, actor).length === 0) break;
    if (!moved.includes(group)) {
      moved.push(group);
      moveSide(play, encounter, turns, group);
    }
    if (!group?.fleeing) action.carryOut();
  }
  encounter.surprised = undefined;
  encounter.round++;
  play.game.scene++;
  advanceClock(play, 1);
}
