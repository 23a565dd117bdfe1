import { z } from 'zod';
import { defineTrait, oneOrMore } from '../../powers/define.ts';
import { matches, matchSchema } from '../../powers/match.ts';

/** A bonus to hit, or multiplied damage, for some of its attacks. */
export const edge = defineTrait(
  'edge',
  () =>
    z.strictObject({
      with: oneOrMore(z.string()).optional(),
      against: matchSchema.default({}),
      /** Only its first attack of the day, or only while the party is surprised. */
      when: z.enum(['first', 'surprise']).optional(),
      attack: z.int().default(0),
      times: z.int().min(2).max(10).optional(),
    }),
  ({ with: names, against, when, attack, times }) => ({
    strikes({ play, self }, strike, target) {
      if ((names && !names.includes(strike.name)) || !matches(play, target, against)) return;
      if (when === 'surprise' && play.game.encounter?.surprised !== 'party') return;
      if (when === 'first') {
        if (self.uses?.edge) return;
        self.uses = { ...self.uses, edge: 1 };
      }
      strike.attackBonus += attack;
      strike.multiplier ??= times;
    },
  }),
);
