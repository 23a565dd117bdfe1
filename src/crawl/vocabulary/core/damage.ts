import { z } from 'zod';
import { saveSchema } from '../../../rules/catalogue/entry.ts';
import { isAlive, isDead } from '../../../rules/creature.ts';
import { diceSchema } from '../../../rules/dice/notation.ts';
import { harm, heal as mend, shrugsOff } from '../../battle/harm.ts';
import { named } from '../../named.ts';
import { amountSchema, diceIn, rollAmount } from '../../powers/amount.ts';
import { defineStep, oneOrMore } from '../../powers/define.ts';
import { keysOf } from '../../powers/run-steps.ts';
import { saves } from './save.ts';

const damageSchema = z.strictObject({
  /** `hp` is as much as its user has left. */
  dice: z.union([z.literal('hp'), amountSchema]),
  keys: oneOrMore(z.string()).default([]),
  /** The save that halves it. */
  half: saveSchema.optional(),
  /** Those it kills lose their gear. */
  destroys: z.boolean().optional(),
});

/** Rolled once for all the targets. */
export const damage = defineStep(
  'damage',
  () => z.union([diceSchema.transform((dice): z.infer<typeof damageSchema> => ({ dice, keys: [] })), damageSchema]),
  (outer, { dice, half, destroys, keys: own }) => {
    const casting = { ...outer, keys: [...own, ...(outer.keys ?? [])] };
    const { play, by, keys } = casting;
    const full = dice === 'hp' ? (by?.hp ?? 0) : rollAmount(casting, dice);
    const blow = {
      by,
      keys: keysOf(casting),
      dice: dice === 'hp' ? undefined : diceIn(casting, dice),
      destroys: destroys ? (half ?? 'death') : undefined,
      roll: (): number => full,
    };
    for (const target of casting.targets.filter((one) => !isDead(one))) {
      const halved = half && isAlive(target) && !shrugsOff(play, target, blow) && saves(casting, target, half);
      harm(play, target, halved ? { ...blow, roll: () => Math.floor(full / 2) } : blow, (done) =>
        play.tell({ type: 'harmed', who: named(target), harm: done, by: keys[0] }),
      );
    }
  },
);

export const heal = defineStep(
  'heal',
  () => amountSchema,
  (casting, amount) => {
    const { play, casterLevel } = casting;
    for (const target of casting.targets) {
      const healed = mend(play, target, rollAmount(casting, amount), casterLevel !== undefined);
      if (healed > 0) play.tell({ type: 'healed', who: named(target), amount: healed });
    }
  },
);
