import { z } from 'zod';
import { diceSchema } from '../../rules/dice/notation.ts';
import { roll } from '../../rules/dice/roll.ts';
import type { Casting } from '../play.ts';

/** Dice, or dice that grow with the caster: `{ base: 6, perLevel: 1 }`. */
export const amountSchema = z.union([
  diceSchema,
  z.strictObject({ base: diceSchema.default('0'), perLevel: diceSchema }),
]);
export type Amount = z.infer<typeof amountSchema>;

export function rollAmount({ play, casterLevel = 1 }: Casting, amount: Amount): number {
  const stream = play.dice.stream('combat');
  if (typeof amount === 'string') return roll(amount, stream);
  play.exert(casterLevel);
  let total = roll(amount.base, stream);
  for (let level = 0; level < casterLevel; level++) total += roll(amount.perLevel, stream);
  return total;
}

/** How many dice an amount rolls. */
export function diceIn({ casterLevel = 1 }: Casting, amount: Amount): number {
  let dice = 0;
  const counter = { die: (): number => ++dice };
  if (typeof amount === 'string') roll(amount, counter);
  else roll(amount.perLevel, counter);
  return typeof amount === 'string' ? dice : dice * casterLevel;
}
