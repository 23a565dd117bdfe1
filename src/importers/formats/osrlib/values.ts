import { z } from 'zod';
import { SCHEMA_LIMITS } from '../../../codex/adventure/values.ts';
import { flagValueSchema } from '../../../crawl/dungeon/gate.ts';
import type { Coins } from '../../../rules/belongings.ts';
import { diceSchema } from '../../../rules/dice/notation.ts';
import { isCountable } from '../../../rules/tables/rolled.ts';
import { listOrNone } from '../../json.ts';

const WIDEST = 2000;

export const text = z.string().nullish();
export const flag = z.boolean().nullish();
export const whole = z.int().min(0);
export const count = whole.max(SCHEMA_LIMITS.count);
export const dice = diceSchema.nullish();
export const words = listOrNone(z.string());
export const levelNumber = z.int().min(1).max(99);
export const coordinate = whole.max(WIDEST - 1);
export const position = z.tuple([coordinate, coordinate]).transform(([x, y]) => ({ x, y }));

const coin = whole.nullish();
export const coins = z.object({ pp: coin, gp: coin, ep: coin, sp: coin, cp: coin });

export const appearing = {
  count_dice: diceSchema.pipe(z.string().refine(isCountable, 'At most 1,000 can appear')).nullish(),
  count_fixed: count.nullish(),
};

type Variant = z.ZodObject<z.ZodRawShape>;

/** A choice of kinds, told apart by `key`. One that a later version has added is read as `undefined`. */
export function kinds<const Options extends readonly [Variant, ...Variant[]]>(
  key: string,
  options: Options,
): z.ZodType<z.output<Options[number]> | undefined> {
  const unheardOf = z.object({
    [key]: z
      .string()
      .refine((kind) => !options.some(({ shape }) => shape[key] && z.safeParse(shape[key], kind).success)),
  });
  const known = z.discriminatedUnion(key, options).optional();
  return z.preprocess((value) => (unheardOf.safeParse(value).success ? undefined : value), known);
}

export const flagName = z.string().trim().min(1).max(SCHEMA_LIMITS.name);

export const condition = kinds('condition_type', [
  z.object({ condition_type: z.literal('has_item'), item_id: z.string(), consumes: flag }),
  z.object({ condition_type: z.literal('flag_equals'), key: flagName, value: flagValueSchema }),
  z.object({ condition_type: z.literal('effect_active'), kind: flagName }),
]);
export type ConditionSpec = z.infer<typeof condition>;

export const narrative = z
  .object({
    refusal: text,
    success: text,
    fired: text,
    offer: text,
    progress: text,
    completion: text,
    journal: text,
    guidance: text,
    speaker: text,
  })
  .nullish();

export function countOf(spec: { count_dice?: string | null; count_fixed?: number | null }, usual = '1'): string {
  return spec.count_dice ?? (spec.count_fixed ? String(spec.count_fixed) : usual);
}

export function coinsOf(spec: z.infer<typeof coins> | null | undefined): Coins {
  return Object.fromEntries(Object.entries(spec ?? {}).filter(([, amount]) => amount));
}
