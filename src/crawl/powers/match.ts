import { z } from 'zod';
import { alignmentSchema } from '../../rules/catalogue/entry.ts';
import type { Creature } from '../../rules/creature.ts';
import type { Play } from '../play.ts';
import { hitDiceOf, isA } from '../stats.ts';
import { hasCondition } from './conditions.ts';
import { oneOrMore } from './define.ts';

/** Orders hit dice on one scale, on which 4 < 4+1 < 4+2 < 5−1 < 5. */
function rank(count: number, modifier: number): number {
  return count + modifier / 100;
}

const hitDiceSchema = z.union([
  z.number(),
  z
    .string()
    .regex(/^\d+[+-]\d+$/, 'expected hit dice such as 4 or 4+1')
    .transform((written) => rank(Number.parseInt(written, 10), Number(written.replace(/^\d+/, '')))),
]);

/** Which creatures something applies to. Each list is met by any one of its entries. */
export const matchSchema = z
  .strictObject({
    /** Categories, the ids of monsters or classes, `character` or `monster`. */
    is: oneOrMore(z.string()),
    not: oneOrMore(z.string()),
    /** Kinds of effect. */
    has: oneOrMore(z.string()),
    lacks: oneOrMore(z.string()),
    alignment: oneOrMore(alignmentSchema),
    minHitDice: hitDiceSchema,
    maxHitDice: hitDiceSchema,
  })
  .partial();
export type Match = z.infer<typeof matchSchema>;

function hitDiceRank(play: Play, creature: Creature): number {
  const { count, modifier } = hitDiceOf(play, creature);
  return rank(count, modifier);
}

/** What a creature uses up of a spell's hit dice: bonus hit points are ignored, and a fraction counts as one. */
export function hitDiceCost(play: Play, creature: Creature): number {
  return Math.max(1, hitDiceOf(play, creature).count);
}

export function matches(play: Play, creature: Creature, match: Match): boolean {
  const {
    is,
    not,
    has,
    lacks,
    alignment,
    minHitDice = Number.NEGATIVE_INFINITY,
    maxHitDice = Number.POSITIVE_INFINITY,
  } = match;
  const id = creature.kind === 'monster' ? creature.template : creature.classId;
  const fits = (name: string): boolean =>
    name === id || name === creature.template || name === creature.kind || isA(play, creature, name);
  const suffers = (kind: string): boolean => hasCondition(play, creature, kind);
  const hitDice = hitDiceRank(play, creature);
  return (
    (is?.some(fits) ?? true) &&
    !not?.some(fits) &&
    (has?.some(suffers) ?? true) &&
    !lacks?.some(suffers) &&
    (alignment?.some((one) => one === creature.alignment) ?? true) &&
    hitDice >= minHitDice &&
    hitDice <= maxHitDice
  );
}

/** Whether two lists of keys have any in common. */
export function overlap(these: readonly string[] | undefined, those: readonly string[] | undefined): boolean {
  return these?.some((key) => those?.includes(key)) ?? false;
}

/** The weakest first, for as long as the hit dice last. */
export function weakestWithin(
  play: Play,
  creatures: readonly Creature[],
  hitDice: number,
  atLeastOne = false,
): Creature[] {
  let left = hitDice;
  return creatures
    .toSorted((a, b) => hitDiceRank(play, a) - hitDiceRank(play, b))
    .filter((creature, index) => {
      left -= hitDiceCost(play, creature);
      return left >= 0 || (atLeastOne && index === 0);
    });
}
