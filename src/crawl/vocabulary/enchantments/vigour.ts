import { z } from 'zod';
import { diceSchema } from '../../../rules/dice/notation.ts';
import { defineTrait, oneOrMore } from '../../powers/define.ts';

/** It goes through its attacks this many times a round. Of several such traits, the best counts. */
export const quickened = defineTrait(
  'quickened',
  () => z.int().min(2).max(10),
  (times) => ({ attacks: (_bearer, plain) => Math.max(plain, times) }),
);

/** It moves at least this many feet a turn. */
export const movesAt = defineTrait(
  'movesAt',
  () => z.int().positive(),
  (feet) => ({ speed: (_bearer, plain) => Math.max(plain, feet) }),
);

/** Its attacks deal `extra` dice or `times` the damage, and gain `keys`. With `armed`, only those made with a weapon. */
export const empowered = defineTrait(
  'empowered',
  () =>
    z.strictObject({
      extra: diceSchema.optional(),
      times: z.int().min(2).max(10).optional(),
      keys: oneOrMore(z.string()).default([]),
      armed: z.boolean().default(false),
    }),
  ({ extra, times, keys, armed }) => ({
    strikes(_bearer, strike) {
      if (!strike.damage || (armed && !strike.weapon && !strike.attack?.byWeapon)) return;
      if (extra) strike.damage = `${strike.damage}+${extra}`;
      if (times) strike.multiplier = (strike.multiplier ?? 1) * times;
      strike.keys = [...strike.keys, ...keys];
    },
  }),
);

/** It makes this one natural attack, in place of any others. */
export const attacksWith = defineTrait(
  'attacksWith',
  () => z.strictObject({ name: z.string().min(1), damage: diceSchema }),
  (attack) => {
    const routine = [{ ...attack, count: '1', damageOptions: [], byWeapon: false, weaponModifier: 0, effects: [] }];
    return { routine: () => routine };
  },
);
