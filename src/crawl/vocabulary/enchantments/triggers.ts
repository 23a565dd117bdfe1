import { z } from 'zod';
import { isAlive } from '../../../rules/creature.ts';
import { defineTrait, oneOrMore } from '../../powers/define.ts';
import { overlap } from '../../powers/match.ts';
import { inflict } from '../../powers/run-steps.ts';

/** Steps that befall its bearer on surviving damage with one of these keys. */
export const whenHurtBy = defineTrait(
  'whenHurtBy',
  ({ steps }) => z.strictObject({ keys: oneOrMore(z.string()), steps }),
  ({ keys, steps }) => ({
    hurt(bearer, blow) {
      if (isAlive(bearer.self) && overlap(keys, blow.keys)) inflict(bearer, [bearer.self], steps);
    },
  }),
);

/** Steps that befall its bearer when the effect that lends it ends, however that comes about. */
export const whenOver = defineTrait(
  'whenOver',
  ({ steps }) => steps,
  (steps) => ({
    ends(bearer) {
      if (isAlive(bearer.self)) inflict(bearer, [bearer.self], steps);
    },
  }),
);
