import { z } from 'zod';
import { isAlive } from '../../../rules/creature.ts';
import { defineTrait, oneOrMore } from '../../powers/define.ts';
import { matches, matchSchema } from '../../powers/match.ts';
import { inflict } from '../../powers/run-steps.ts';
import { isInPlay } from './wielded.ts';

/** Steps that befall whoever its attack hits and leaves alive. */
export const onHit = defineTrait(
  'onHit',
  ({ steps }) =>
    oneOrMore(
      z.strictObject({
        /** Only the attacks of these names. */
        with: oneOrMore(z.string()).optional(),
        against: matchSchema.optional(),
        /** Only if the bare die shows at least this, or else if the roll beats what it needs by `margin`. */
        natural: z.int().optional(),
        margin: z.int().optional(),
        keys: oneOrMore(z.string()).default([]),
        steps,
      }),
    ),
  (riders) => ({
    hits(bearer, { target, strike, roll }) {
      for (const { with: names, against, natural, margin, keys, steps } of riders) {
        if (!isAlive(target) || !isInPlay(bearer, strike) || (names && !names.includes(strike.name))) continue;
        if (against && !matches(bearer.play, target, against)) continue;
        const high = !!roll && (roll.die >= (natural ?? 21) || roll.die + roll.bonus - roll.needs >= (margin ?? 99));
        if (high || (natural === undefined && margin === undefined)) inflict(bearer, [target], steps, keys);
      }
    },
  }),
);

/** Steps that befall its bearer at the end of every round. Out of a fight, no more than a hundred are caught up on. */
export const eachRound = defineTrait(
  'eachRound',
  ({ steps }) => steps,
  (steps) => ({
    tick(bearer, rounds) {
      const { play, self, effect } = bearer;
      const lasts = (): boolean => isAlive(self) && (!effect || play.game.effects.includes(effect));
      for (let round = 0; round < Math.min(rounds, 100) && lasts(); round++) inflict(bearer, [self], steps);
    },
  }),
);
