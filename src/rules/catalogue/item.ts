import { z } from 'zod';
import { diceSchema } from '../dice/notation.ts';
import { entrySchema } from './entry.ts';

export const itemKindSchema = z.enum([
  'weapon',
  'ammunition',
  'armour',
  'shield',
  'gear',
  'valuable',
  'potion',
  'ring',
  'rod',
  'staff',
  'wand',
  'scroll',
  'map',
  'wonder',
  'sword-power',
]);
export type ItemKind = z.infer<typeof itemKindSchema>;

export const qualitySchema = z.enum([
  'blunt',
  'brace',
  'charge',
  'melee',
  'missile',
  'reload',
  'slow',
  'splash',
  'two-handed',
  'silver',
  'fire',
  'holy',
]);

export const itemSchema = entrySchema.extend({
  /** `Name` with an s unless the entry says otherwise. */
  plural: z.string(),
  kind: itemKindSchema,
  magic: z.boolean(),
  /** In gold pieces, for a bundle. Absent when no shop sells it. */
  cost: z.number().min(0).optional(),
  /** How many one purchase brings: six torches, twenty arrows, seven days of rations. */
  bundle: z.int().positive(),
  /** In coins, for one. */
  weight: z.number().min(0),
  damage: diceSchema.optional(),
  qualities: z.array(qualitySchema),
  /** The far end of short, medium and long range, in feet. */
  ranges: z.tuple([z.int(), z.int(), z.int()]).optional(),
  /** The items it shoots, the usual one first. */
  ammunition: z.array(z.string()),
  /** The descending armour class that armour gives. */
  ac: z.int().optional(),
  /** The ordinary items that a magic one can be a version of. The one it is supplies the figures above. */
  bases: z.array(z.string()),
  /** What the party calls it until it is identified. Absent when it passes for its base. */
  looksLike: z.string().optional(),
  charges: diceSchema.optional(),
  /** How many are found together. */
  quantity: diceSchema.optional(),
  usableBy: z.enum(['anyone', 'arcane', 'divine', 'casters']),
});
export type Item = z.infer<typeof itemSchema>;
