import { z } from 'zod';
import { intendedAction } from '../../battle/actions.ts';
import { PHASES } from '../../battle/orders.ts';
import { defineTrait } from '../../powers/define.ts';
import { kinOf } from './band.ts';

/** Its kind fights in packs of this size, each with one routine. Those left over need `least` to make another. */
export const packs = defineTrait(
  'packs',
  () => z.strictObject({ of: z.int().positive(), least: z.int().positive().default(1) }),
  ({ of, least }) => ({
    routine(bearer, attacks) {
      const kin = kinOf(bearer);
      const packs = Math.floor(kin.length / of) + Number(kin.length % of >= least);
      return kin.indexOf(bearer.self) < packs ? attacks : [];
    },
  }),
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
