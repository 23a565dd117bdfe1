import { z } from 'zod';
import { groupOf, opponentsOf } from '../../battle/ranks.ts';
import type { Bearer } from '../../play.ts';
import { canAct } from '../../powers/conditions.ts';
import { defineTrait, oneOrMore } from '../../powers/define.ts';
import { inflict } from '../../powers/run-steps.ts';
import { kinOf } from './band.ts';

/** Steps that befall whoever hits it, whether or not the blow does harm. */
export const whenStruck = defineTrait(
  'whenStruck',
  ({ steps }) => z.strictObject({ melee: z.boolean().default(false), keys: oneOrMore(z.string()).default([]), steps }),
  ({ melee, keys, steps }) => ({
    struck(bearer, { attacker, strike }) {
      if (!(melee && strike.missile)) inflict(bearer, [attacker], steps, keys);
    },
  }),
);

/** Steps that the first of its kind sets off for them all, on the first of the party: when met, or as rounds begin. */
export const asOne = defineTrait(
  'asOne',
  ({ steps }) =>
    z
      .strictObject({
        met: steps,
        eachRound: steps,
        /** As the round begins in which the party is surprised in their own room. */
        ambush: steps,
      })
      .partial(),
  ({ met, eachRound, ambush }) => {
    const setOff = (bearer: Bearer, steps: typeof met): void => {
      const { play, self } = bearer;
      if (!steps || !groupOf(play, self) || kinOf(bearer)[0] !== self) return;
      inflict(
        bearer,
        opponentsOf(play, self)
          .filter((enemy) => canAct(play, enemy))
          .slice(0, 1),
        steps,
      );
    };
    return {
      met: (bearer) => setOff(bearer, met),
      roundStarts(bearer) {
        const { encounter } = bearer.play.game;
        if (encounter?.surprised === 'party' && encounter.origin === 'room') setOff(bearer, ambush);
        setOff(bearer, eachRound);
      },
    };
  },
);
