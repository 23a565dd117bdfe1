import { z } from 'zod';
import { defineTrait } from '../../powers/define.ts';

/** It burns for this long, using up one `fuel` or else itself. */
export const lightSource = defineTrait('lightSource', (references) =>
  z.strictObject({ turns: z.int().positive(), fuel: references.item.optional() }),
);

const toolSchema = z.enum(['lockpicks', 'spike', 'tinder', 'holy-symbol', 'mirror']);
export type Tool = z.infer<typeof toolSchema>;

/** What it lets its carrier do. */
export const tool = defineTrait('tool', () => toolSchema);

/** One feeds a character for a day. */
export const food = defineTrait('food', () => z.strictObject({ perishable: z.boolean().default(false) }));

/** One holds water for this many days, and is filled in town. */
export const water = defineTrait('water', () => z.strictObject({ days: z.int().positive() }));
