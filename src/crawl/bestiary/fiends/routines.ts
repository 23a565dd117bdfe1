import { z } from 'zod';
import { diceSchema } from '../../../rules/dice/notation.ts';
import { pick } from '../../../rules/dice/stream.ts';
import { intendedAction } from '../../battle/actions.ts';
import { PHASES } from '../../battle/orders.ts';
import { defineTrait, oneOrMore } from '../../powers/define.ts';
import { templateOf } from '../../stats.ts';
import { kinOf } from '../beasts/limbs.ts';

/** Which printed routine it uses, less the attacks that another block carries out. */
export const routines = defineTrait(
  'routines',
  () =>
    z.strictObject({
      pick: z.enum(['first', 'random']).default('first'),
      without: oneOrMore(z.string()).default([]),
      /** It goes through the routine this many times, choosing a victim for each. */
      times: z.int().min(1).max(10).default(1),
    }),
  ({ pick: choice, without, times }) => ({
    routine({ play, self }, given) {
      const left = (self.kind === 'monster' ? templateOf(play, self).attacks : [given])
        .map((routine) => routine.filter(({ name }) => !without.includes(name)))
        .filter((routine) => routine.length > 0);
      return choice === 'random' && left.length > 1 ? pick(play.dice.stream('combat'), left) : (left[0] ?? []);
    },
    attacks: (_bearer, usual) => usual * times,
  }),
);

/** These attacks take the place of its own. */
export const fightsWith = defineTrait(
  'fightsWith',
  () => oneOrMore(z.strictObject({ name: z.string(), damage: diceSchema, count: diceSchema.default('1') })),
  (attacks) => {
    const plain = { damageOptions: [], byWeapon: false, weaponModifier: 0, effects: [] };
    const routine = attacks.map((attack) => ({ ...plain, ...attack }));
    return { routine: () => routine };
  },
);

/** It acts after everyone else, whatever the initiative. */
export const actsLast = defineTrait(
  'actsLast',
  () => z.literal(true),
  () => ({ acts: (_bearer, intended) => ({ ...intended, slow: true }) }),
);

/** Its special attack takes this many of its kind, and one uses it for them all. Any left over make plain attacks. */
export const inChorus = defineTrait(
  'inChorus',
  () => z.int().min(2),
  (voices) => ({
    acts(bearer, intended) {
      const { play, self } = bearer;
      if (intended.phase !== PHASES.missiles) return intended;
      const kin = kinOf(bearer);
      const place = kin.indexOf(self);
      if (place >= kin.length - (kin.length % voices)) return intendedAction(play, self, { type: 'attack' });
      return place % voices === 0 ? intended : { phase: intended.phase, carryOut() {} };
    },
  }),
);
