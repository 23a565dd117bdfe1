import type { Order } from '../crawl/battle/orders.ts';
import { foes, frontRank, groupOf, isPressed } from '../crawl/battle/ranks.ts';
import { sensibleOrder } from '../crawl/battle/tactics.ts';
import { missileWeaponOf } from '../crawl/battle/weapons.ts';
import { named } from '../crawl/named.ts';
import type { Play } from '../crawl/play.ts';
import { canAct } from '../crawl/powers/conditions.ts';
import { Refusal } from '../crawl/refusal.ts';
import { MELEE } from '../crawl/state/encounter.ts';
import type { StandingOrders } from '../crawl/table-events.ts';
import type { Character } from '../rules/creature.ts';
import { isBadlyHurt } from '../rules/creature.ts';
import { finishingOrder } from './finishing.ts';
import { ownerOf } from './presence.ts';
import { characterOf, type Sitting } from './sitting.ts';

/** By default a class that wears no armour stays back, and only a character that nobody plays spends spells. */
export function standingOrdersOf({ table, play }: Sitting, character: Character): StandingOrders {
  const { armour } = play.catalogue.classes.get(character.classId);
  const tactic = armour.length === 0 ? 'stay-back' : 'fight';
  return table.standing[character.id] ?? { tactic, spells: !ownerOf(table, character), cautious: true, consult: false };
}

export function setStandingOrders(sitting: Sitting, changes: Partial<StandingOrders>): void {
  const character = characterOf(sitting);
  if (!character) throw new Refusal({ code: 'not-seated' });
  const orders = { ...standingOrdersOf(sitting, character), ...changes };
  sitting.table.standing[character.id] = orders;
  sitting.play.tell({ type: 'standing-orders-set', who: named(character), orders }, 'actor');
}

/** Withdrawing helps only if someone fitter would step up. */
function canBeRelieved(sitting: Sitting, character: Character): boolean {
  const { play } = sitting;
  const front = frontRank(play, play.game.party);
  const relief = play.game.party.find((member) => canAct(play, member) && !front.includes(member));
  if (!relief || !front.includes(character) || isBadlyHurt(relief)) return false;
  return relief.kind === 'monster' || standingOrdersOf(sitting, relief).tactic !== 'stay-back';
}

export function shot(play: Play, character: Character): Order | undefined {
  const distance = Math.min(...foes(play).map((foe) => groupOf(play, foe)?.distance ?? MELEE));
  const weapon = missileWeaponOf(play, character, distance);
  return weapon && { type: 'attack', weapon: weapon.stack.item };
}

/** What a character does in a round for which its player has given no order. */
export function standingOrder(sitting: Sitting, character: Character): Order {
  const { play } = sitting;
  const finishing = finishingOrder(play, character);
  if (finishing) return finishing;
  const { tactic, spells, cautious } = standingOrdersOf(sitting, character);
  const shy = tactic === 'stay-back' || (cautious && isBadlyHurt(character));
  const spell = spells ? sensibleOrder(play, character) : undefined;
  if (spell?.type === 'feat') return spell;
  if (shy && canBeRelieved(sitting, character)) return { type: 'withdraw' };
  if (isPressed(play, character) || (tactic === 'fight' && !shy)) return { type: 'attack' };
  return shot(play, character) ?? { type: tactic === 'stay-back' ? 'hold' : 'attack' };
}
