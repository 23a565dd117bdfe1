import type { Creature } from '../../rules/creature.ts';
import { named } from '../named.ts';
import type { Play } from '../play.ts';
import { attackAction, idle } from './attack-action.ts';
import { type Action, type Order, type Orders, PHASES } from './orders.ts';

function withdraw(play: Play, creature: Creature): void {
  const { party } = play.game;
  party.push(...party.splice(party.indexOf(creature), 1));
  play.tell({ type: 'withdrew', who: named(creature) });
}

/** A retainer takes the employer's lead, and anyone else without orders fights with what is in hand. */
export function orderFor(creature: Creature, orders: Orders): Order {
  const own = orders[creature.id];
  if (own) return own;
  const employer = creature.kind === 'character' ? creature.retainer?.employer : undefined;
  const lead = employer === undefined ? undefined : orders[employer];
  if (lead?.type === 'hold') return lead;
  return { type: 'attack', target: lead?.type === 'attack' ? lead.target : undefined };
}

export function actionFor(play: Play, creature: Creature, order: Order): Action {
  switch (order.type) {
    case 'attack':
      return attackAction(play, creature, order);
    case 'hold':
      return { phase: PHASES.melee, carryOut: () => idle(play, creature, 'holds') };
    case 'withdraw':
      return { phase: PHASES.movement, carryOut: () => withdraw(play, creature) };
    case 'retreat':
      return { phase: PHASES.movement, carryOut() {} };
  }
}
