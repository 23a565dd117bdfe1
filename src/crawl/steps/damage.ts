import { z } from 'zod';
import { diceSchema } from '../../rules/dice/notation.ts';
import { roll } from '../../rules/dice/roll.ts';
import { harm } from '../battle/harm.ts';
import { named } from '../named.ts';
import { defineStep } from '../powers/define.ts';

export const damage = defineStep(
  'damage',
  () =>
    z.union([
      diceSchema.transform((dice) => ({ dice, keys: [] })),
      z.strictObject({ dice: diceSchema, keys: z.array(z.string()).default([]) }),
    ]),
  ({ play, by, casterLevel, targets }, { dice, keys }) => {
    const blow = {
      by,
      keys: casterLevel === undefined ? keys : [...keys, 'magic'],
      roll: (): number => roll(dice, play.dice.stream('combat')),
    };
    for (const target of targets) {
      harm(play, target, blow, (done) => play.tell({ type: 'harmed', who: named(target), harm: done, by: keys[0] }));
    }
  },
);
