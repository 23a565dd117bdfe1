import { removeStack, type Stack } from '../../rules/belongings.ts';
import type { Character } from '../../rules/creature.ts';
import { sum } from '../../rules/sum.ts';
import { type Choice, choose } from '../choose.ts';
import { isOwnItem } from '../dungeon/adventure.ts';
import { named } from '../named.ts';
import { characters, type Holding } from '../party.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { stackChoices } from '../things/labels.ts';
import { ownerOf } from '../things/pack.ts';
import { thingOf } from '../things/thing.ts';
import { requireUnstuck } from '../vocabulary/items/stuck.ts';
import { requireTown } from './dealings.ts';
import { divideProceeds } from './shares.ts';

export const ALL_TREASURE = 'all treasure';
const SECOND_HAND = 0.5;

/**
 * What the shops would pay for some of a stack, if they want it at all.
 * They go by looks, as the party does: to turn down an unknown magic sword would give it away.
 */
export function offerFor({ catalogue }: Play, stack: Stack, count: number = stack.count): number | undefined {
  const item = catalogue.items.get(stack.item);
  const seen = stack.unidentified && stack.base && !item.looksLike ? catalogue.items.get(stack.base) : item;
  if (seen.magic) return undefined;
  if (stack.value !== undefined) return stack.value * count;
  return seen.cost === undefined ? undefined : Math.floor((seen.cost * SECOND_HAND * count) / seen.bundle);
}

/** Everyone's gems and jewellery, but for the adventure's own, which may have a part to play. */
export function treasureToSell(play: Play): Holding[] {
  const isSpecial = ({ item }: Stack): boolean => isOwnItem(play.setting, item);
  return characters(play).flatMap((holder) =>
    holder.items
      .filter((stack) => stack.value !== undefined && offerFor(play, stack) !== undefined && !isSpecial(stack))
      .map((stack) => ({ holder, stack })),
  );
}

export function worthOf(play: Play, lot: readonly Holding[]): number {
  return sum(lot, ({ stack }) => offerFor(play, stack) ?? 0);
}

export function saleChoices(play: Play, holder: Character): Choice<Holding[]>[] {
  const treasure = treasureToSell(play);
  return [
    ...(treasure.length > 0 ? [{ label: ALL_TREASURE, aliases: ['treasure', 'loot'], value: treasure }] : []),
    ...stackChoices(play.catalogue, holder.items).map((one) => ({ ...one, value: [{ holder, stack: one.value }] })),
  ];
}

/** Gems are the party's, so what they fetch is divided. What gear fetches is the seller's. */
export function sell(play: Play, seller: Character, sale: { item: string; count?: number; from?: string }): void {
  requireTown(play);
  const choices = saleChoices(play, ownerOf(play, seller, sale.from));
  const lot = choose({ what: 'thing to sell', option: 'item' }, sale.item, choices).map(({ holder, stack }) => {
    const { name } = thingOf(play.catalogue, stack);
    requireUnstuck(play, [stack]);
    if (offerFor(play, stack) === undefined) throw new Refusal({ code: 'no-market', item: name });
    return { holder, stack: removeStack(holder.items, stack, sale.count) };
  });
  const gold = worthOf(play, lot);
  const things = lot.map(({ stack }) => thingOf(play.catalogue, stack));
  if (gold === 0) throw new Refusal({ code: 'worthless', item: things[0]?.plural ?? sale.item });
  play.tell({ type: 'sold', who: named(seller), things, gold });
  if (lot.some(({ stack }) => stack.value !== undefined)) divideProceeds(play, gold);
  else seller.purse += gold;
}
