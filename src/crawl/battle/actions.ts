import type { Creature } from '../../rules/creature.ts';
import { featAction } from '../magic/perform.ts';
import { turnUndead } from '../magic/turn-undead.ts';
import { named } from '../named.ts';
import type { Play } from '../play.ts';
import { hindrance } from '../powers/conditions.ts';
import { powersOf } from '../powers/powers-of.ts';
import { attackAction, holdAction } from './attack-action.ts';
import { toTheRear } from './movement.ts';
import { type Action, type Order, type Orders, PHASES } from './orders.ts';
import { groupOf } from './ranks.ts';
import { hide } from './stealth.ts';
import { sensibleOrder } from './tactics.ts';

/** Monsters think for themselves, a retainer takes the employer's lead, and anyone else fights with what is in hand. */
export function orderFor(play: Play, creature: Creature, orders: Orders): Order {
  const own = orders[creature.id];
  if (own) return own;
  const group = groupOf(play, creature);
  if (group || creature.kind === 'monster') return group?.plan ?? sensibleOrder(play, creature);
  const lead = creature.retainer && orders[creature.retainer.employer];
  if (lead?.type === 'hold' || lead?.type === 'withdraw') return lead;
  return { type: 'attack', target: lead?.type === 'attack' ? lead.target : undefined };
}

function withdraw(play: Play, creature: Creature): void {
  toTheRear(play, creature);
  play.tell({ type: 'withdrew', who: named(creature) });
}

/** What hinders an attack may come on between the declaration and the blow. */
function unlessHindered(play: Play, creature: Creature, action: Action): Action {
  const { carryOut } = action;
  if (hindrance(play, creature, 'attack')) action.closes = false;
  action.carryOut = () => {
    const by = hindrance(play, creature, 'attack');
    if (by) play.tell({ type: 'hindered', who: named(creature), by });
    else carryOut();
  };
  return action;
}

/** The action that an order asks for, whatever compels its creature. */
export function intendedAction(play: Play, creature: Creature, order: Order): Action {
  switch (order.type) {
    case 'attack':
      return unlessHindered(play, creature, attackAction(play, creature, order));
    case 'feat':
      return featAction(play, creature, order);
    case 'turn':
      return { phase: PHASES.spells, carryOut: () => creature.kind === 'character' && turnUndead(play, creature) };
    case 'hide':
      return { phase: PHASES.movement, carryOut: () => creature.kind === 'character' && hide(play, creature) };
    case 'hold':
      return holdAction(play, creature);
    case 'withdraw':
      return { phase: PHASES.movement, carryOut: () => withdraw(play, creature) };
    case 'retreat':
      return { phase: PHASES.movement, carryOut() {} };
  }
}

export function actionFor(play: Play, creature: Creature, order: Order): Action {
  let action = intendedAction(play, creature, order);
  for (const power of powersOf(play, creature, 'acts')) action = power.hook(power, action);
  return action;
}
