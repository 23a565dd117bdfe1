import { z } from 'zod';
import { flagValueSchema } from '../../crawl/dungeon/gate.ts';
import { stanceSchema } from '../../crawl/dungeon/level.ts';
import { diceSchema } from '../../rules/dice/notation.ts';
import { isCountable } from '../../rules/tables/rolled.ts';
import { fields } from './written.ts';

export const SCHEMA_LIMITS = { text: 2000, name: 80, count: 1000 } as const;

// YAML keeps the spaces that end a folded line.
export const text = z
  .string()
  .overwrite((written) => written.replace(/ {2,}/g, ' '))
  .trim()
  .min(1)
  .max(SCHEMA_LIMITS.text);
export const name = z.string().trim().min(1).max(SCHEMA_LIMITS.name);
export const count = z.int().positive().max(SCHEMA_LIMITS.count);
export const appearing = diceSchema.pipe(z.string().refine(isCountable, 'At most 1,000 can appear'));
export const flag = z.boolean('Write true or false').optional();
export const label = z.union([z.string(), z.number()], 'Write a number or a label').transform(String);
export const lowerCase = (value: unknown): unknown => (typeof value === 'string' ? value.toLowerCase() : value);

/** Lets a bare value stand for a mapping with that one field. */
export function shorthand<Schema extends z.ZodType>(key: string, schema: Schema): z.ZodType<z.output<Schema>> {
  return z.preprocess((value) => (typeof value === 'object' ? value : { [key]: value }), schema);
}

export const stance = z.preprocess(lowerCase, stanceSchema);

/** A flag and its value. A bare name stands for `true`. */
export const flagged = shorthand('key', fields({ key: name, value: flagValueSchema.default(true) }));
