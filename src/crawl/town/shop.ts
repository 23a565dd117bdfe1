import { addStack, type Stack } from '../../rules/belongings.ts';
import type { Item } from '../../rules/catalogue/item.ts';
import { baseOf, equip, inTheWayOf, mayUse, slotOf } from '../../rules/characters/gear.ts';
import type { Character } from '../../rules/creature.ts';
import { type Choice, choose, numbered } from '../choose.ts';
import { named } from '../named.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { partyGold } from '../things/money.ts';
import { canCarry } from '../things/take.ts';
import { thingOf } from '../things/thing.ts';
import { memberOfHousehold, payTogether, requireTown } from './dealings.ts';

export type Ware = Item & { cost: number };

function isWare(item: Item): item is Ware {
  return item.cost !== undefined && !item.magic && item.kind !== 'valuable';
}

export function wares(play: Play): Ware[] {
  return play.catalogue.items.all.filter(isWare);
}

export function wareChoices(play: Play): Choice<Ware>[] {
  return numbered(
    wares(play).map((ware) => ({ label: ware.name, aliases: [ware.id, ware.plural, ...ware.aliases], value: ware })),
  );
}

/** Purses hold whole gold pieces, and shops give no change. */
export function priceOf({ cost }: Ware, bundles: number): number {
  return Math.ceil(cost * bundles);
}

/** Better armour goes straight on, as does a shield or a weapon for which a hand is free. */
function readyIfBetter({ catalogue }: Play, owner: Character, ware: Ware): boolean {
  const stack = owner.items.find(({ item, unidentified }) => item === ware.id && !unidentified);
  if (!stack || stack.equipped || ware.kind === 'gear' || !slotOf(ware) || !mayUse(catalogue, owner, stack))
    return false;
  const isWorse = (worn: Stack): boolean =>
    (baseOf(catalogue, worn).ac ?? 0) > (ware.ac ?? Number.POSITIVE_INFINITY) &&
    (!!worn.unidentified || !catalogue.items.get(worn.item).magic);
  if (!inTheWayOf(catalogue, owner, stack).every(isWorse)) return false;
  equip(catalogue, owner, stack);
  return true;
}

interface Purchase {
  item: string;
  /** Of bundles, for what is sold that way. */
  count?: number;
  for?: string;
  /** Whether the rest of the party makes up what the buyer lacks. */
  pool?: boolean;
}

export function buy(play: Play, buyer: Character, { item, count = 1, pool, ...purchase }: Purchase): void {
  requireTown(play);
  const ware = choose({ what: 'thing for sale', option: 'item' }, item, wareChoices(play));
  const owner = memberOfHousehold(play, buyer, purchase.for);
  const gold = priceOf(ware, count);
  const pooled = gold > buyer.purse;
  if (pooled && !pool) {
    const partyCanPay = partyGold(play) >= gold;
    throw new Refusal({ code: 'too-poor', price: gold, has: buyer.purse, pooled: false, partyCanPay });
  }
  payTogether(play, buyer, gold);
  const stack = { item: ware.id, count: count * ware.bundle };
  if (!canCarry(play, owner, stack)) throw new Refusal({ code: 'cannot-carry' });
  const thing = thingOf(play.catalogue, stack);
  addStack(owner.items, stack);
  const readied = readyIfBetter(play, owner, ware);
  const to = owner === buyer ? undefined : named(owner);
  play.tell({ type: 'bought', who: named(buyer), to, thing, gold, pooled, readied, purse: buyer.purse });
}
