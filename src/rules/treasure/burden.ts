import { z } from 'zod';
import type { Stack } from '../belongings.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import type { Item } from '../catalogue/item.ts';
import { remember } from '../remember.ts';

export const lightensSchema = z.strictObject({
  /** Coins of weight that do not count, once the load is `past` so many. */
  by: z.int().positive(),
  past: z.int().min(0).default(0),
  /** Only under detailed encumbrance. */
  detailed: z.boolean().default(false),
});
export type Relief = z.infer<typeof lightensSchema>;

const reliefsIn = remember((item: Item): Relief[] =>
  [item, ...item.abilities].flatMap(({ rules }) => (rules?.lightens ? lightensSchema.parse(rules.lightens) : [])),
);

/** What the magic items in use take off their bearer's load. */
export function reliefsOf(catalogue: Catalogue, items: readonly Stack[], detailed: boolean): Relief[] {
  const reliefs: Relief[] = [];
  for (const stack of items) {
    if (!stack.equipped || stack.unidentified) continue;
    const item = catalogue.items.get(stack.item);
    if (item.magic) reliefs.push(...reliefsIn(item).filter((relief) => detailed || !relief.detailed));
  }
  return reliefs;
}

export function lightened(load: number, reliefs: readonly Relief[]): number {
  return reliefs.reduce((left, { by, past }) => left - Math.max(0, Math.min(by, left - past)), load);
}
