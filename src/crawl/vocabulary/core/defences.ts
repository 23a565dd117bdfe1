import { z } from 'zod';
import { defineTrait, oneOrMore } from '../../powers/define.ts';
import { overlap } from '../../powers/match.ts';

const keys = oneOrMore(z.string());

const energySchema = z.strictObject({
  /** With `nonmagical`, magic of that element still hurts. */
  immunity: z.enum(['all', 'nonmagical']),
  autoSave: z.boolean().default(false),
});

/** What a creature resists. Everything here is matched against the keys of a blow. */
export const defences = defineTrait(
  'defences',
  () =>
    z.strictObject({
      harmedOnlyBy: keys.optional(),
      /** One without keys cuts all damage, and one with `unless` spares blows that have any of those. */
      reductions: oneOrMore(
        z.strictObject({ keys: keys.optional(), unless: keys.optional(), divisor: z.int().min(2).default(2) }),
      ).default([]),
      energy: z.record(z.string(), energySchema).default({}),
    }),
  ({ harmedOnlyBy, reductions, energy }) => {
    const elements = new Map(Object.entries(energy));
    return {
      ignores(_bearer, blow) {
        if (harmedOnlyBy && !overlap(harmedOnlyBy, blow.keys)) return true;
        return blow.keys.some((key) => {
          const immunity = elements.get(key)?.immunity;
          return immunity === 'all' || (immunity === 'nonmagical' && !blow.keys.includes('magic'));
        });
      },
      reduces: (_bearer, blow, amount) =>
        reductions
          .filter((cut) => (!cut.keys || overlap(cut.keys, blow.keys)) && !overlap(cut.unless, blow.keys))
          .reduce((left, { divisor }) => left / divisor, amount),
      saves: (_bearer, needs, situation) => (situation.keys?.some((key) => elements.get(key)?.autoSave) ? 0 : needs),
    };
  },
);

/** Proof against whatever has one of these keys, such as `poison` or `sleep`, and against effects of these kinds. */
export const immuneTo = defineTrait(
  'immuneTo',
  () => keys,
  (names) => ({
    resists: (_bearer, casting) => overlap(names, casting.keys),
    ignores: (_bearer, blow) => overlap(names, blow.keys),
    immune: (_bearer, { kind }) => names.includes(kind),
  }),
);
