import type { Order, Orders } from '../crawl/battle/orders.ts';
import { areAllDown } from '../crawl/battle/ranks.ts';
import { weaponsOf } from '../crawl/battle/weapons.ts';
import type { Play } from '../crawl/play.ts';
import { hasFlame } from '../crawl/time/light.ts';
import type { Character } from '../rules/creature.ts';

// Fire is what anyone would try on a foe that will not stay dead. Whether it works is for the blow to show.

/** An order to burn the fallen with something that is not used up, once no foe is left standing. */
export function finishingOrder(play: Play, character: Character): Order | undefined {
  if (!areAllDown(play) || !hasFlame(play)) return undefined;
  const brand = weaponsOf(play, character).find(
    ({ item: { qualities } }) => qualities.includes('fire') && !qualities.includes('splash'),
  );
  return brand && { type: 'attack', weapon: brand.stack.item };
}

/** Whether someone has been told to burn the fallen, which leaves the others nothing to decide. */
export function isFinishing(play: Play, orders: Orders): boolean {
  const burns = (order: Order): boolean =>
    order.type === 'attack' && !!play.catalogue.items.find(order.weapon ?? '')?.qualities.includes('fire');
  return areAllDown(play) && Object.values(orders).some(burns);
}
