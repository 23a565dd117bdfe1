import { z } from 'zod';
import { modifiers } from '../../../rules/characters/scores.ts';
import { diceSchema } from '../../../rules/dice/notation.ts';
import { thac0ForHitDice } from '../../../rules/tables/hit-dice.ts';
import { lightensSchema } from '../../../rules/treasure/burden.ts';
import { defineTrait } from '../../powers/define.ts';

/** Marks a strike that `might` has already swollen. */
const MIGHTY = 'mighty';

/** Its STR is this. */
export const strength = defineTrait(
  'strength',
  () => z.int().min(3).max(18),
  (score) => ({ strength: () => score }),
);

/** Its blows deal double, or `flat` where all weapons deal alike, and it may hit as so many `hitDice`. Two never add. */
export const might = defineTrait(
  'might',
  () => z.strictObject({ hitDice: z.int().positive(), flat: diceSchema, meleeOnly: z.boolean() }).partial(),
  ({ hitDice, flat, meleeOnly }) => ({
    thac0: ({ play }, own) =>
      hitDice
        ? Math.min(own, thac0ForHitDice(play.catalogue, { count: hitDice, die: 8, modifier: 0, asterisks: 0 }))
        : own,
    strikes({ play }, strike) {
      const byMuscle = !strike.missile || (!meleeOnly && strike.weapon && !strike.keys.includes('splash'));
      if (!strike.damage || !byMuscle || strike.keys.includes(MIGHTY)) return;
      strike.keys = [...strike.keys, MIGHTY];
      if (flat && !play.game.ruleset.variable_weapon_damage) strike.damage = flat;
      else strike.multiplier = (strike.multiplier ?? 1) * 2;
    },
  }),
);

/** Its armour class is this before DEX, whatever it wears. */
export const defenceless = defineTrait(
  'defenceless',
  () => z.int(),
  (ac) => ({
    armour: ({ play, self }) => ac - (self.kind === 'character' ? modifiers(play.catalogue, self.scores).ac : 0),
  }),
);

/** While it is in use and known for what it is, part of its bearer's load does not count. */
export const lightens = defineTrait('lightens', () => lightensSchema);
