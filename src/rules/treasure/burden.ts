import { z } from 'zod';
import type { Stack } from '../belongings.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';

export const lightensSchema = z.strictObject({
  /** Coins of weight that do not count, once the load is `past` so many. */
  by: z.int().positive(),
  past: z.int().min(0).default(0),
  /** Only under detailed encumbrance. */
  detailed: z.boolean().default(false),
});
export type Relief = z.infer<typeof lightensSchema>;

/** What the magic items in use take off their bearer's load. */
export function reliefsOf(catalogue: Catalogue, items: readonly Stack[], detailed: boolean): Relief[] {
  const reliefs: Relief[] = [];
  for (const { item, equipped, unidentified } of items) {
    if (!equipped || unidentified) continue;
    const entry = catalogue.items.get(item);
    if (!entry.magic) continue;
    for (const { rules } of [entry, ...entry.abilities])
      if (rules?.lightens) reliefs.push(lightensSchema.parse(rules.lightens));
  }
  return reliefs.filter((relief) => detailed || !relief.detailed);
}

export function lightened(load: number, reliefs: readonly Relief[]): number {
  return reliefs.reduce((left, { by, past }) => left - Math.max(0, Math.min(by, left - past)), load);
}
