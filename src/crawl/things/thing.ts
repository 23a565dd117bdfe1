import type { Coins, Hoard, Stack } from '../../rules/belongings.ts';
import type { Catalogue } from '../../rules/catalogue/catalogue.ts';

/** A stack as players know it. An unidentified item shows only what it looks like. */
export interface Thing {
  name: string;
  plural: string;
  count: number;
  /** Gold pieces each, for a gem or a jewel. */
  value?: number;
  equipped?: true;
}

export interface Things {
  coins: Coins;
  items: Thing[];
}

export function thingOf(catalogue: Catalogue, stack: Stack, count: number = stack.count): Thing {
  const item = catalogue.items.get(stack.item);
  const { value, equipped } = stack;
  const disguise = stack.unidentified && item.looksLike;
  if (disguise) return { name: disguise, plural: disguise.endsWith('s') ? disguise : `${disguise}s`, count, equipped };
  const shown = stack.unidentified && stack.base ? catalogue.items.get(stack.base) : item;
  return { name: shown.name, plural: shown.plural, count, value, equipped };
}

/** Whether it is plainly something unknown. A magic sword is not, since it passes for any other until it strikes. */
export function isMystery(catalogue: Catalogue, stack: Stack): boolean {
  return !!stack.unidentified && (!stack.base || !!catalogue.items.get(stack.item).looksLike);
}

export function thingsOf(catalogue: Catalogue, hoard: Hoard): Things {
  return { coins: { ...hoard.coins }, items: hoard.items.map((stack) => thingOf(catalogue, stack)) };
}
