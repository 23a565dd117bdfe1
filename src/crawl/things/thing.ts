import { addStack, type Coins, type Hoard, type Stack } from '../../rules/belongings.ts';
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

/** The id of the item that the party takes it for, unless it is a mystery. */
export function takenFor(catalogue: Catalogue, stack: Stack): string | undefined {
  if (!stack.unidentified) return stack.item;
  return isMystery(catalogue, stack) ? undefined : stack.base;
}

/** Arms that look alike are counted together, though they lie in stacks of their own. */
export function thingsOf(catalogue: Catalogue, hoard: Hoard): Things {
  const seen: Stack[] = [];
  for (const stack of hoard.items) {
    const item = stack.unidentified && takenFor(catalogue, stack);
    addStack(seen, item ? { item, count: stack.count, value: stack.value, unscored: stack.unscored } : { ...stack });
  }
  return { coins: { ...hoard.coins }, items: seen.map((stack) => thingOf(catalogue, stack)) };
}
