import { z } from 'zod';
import { isAlive } from '../../../rules/creature.ts';
import { defineTrait } from '../../powers/define.ts';
import { inflict } from '../../powers/run-steps.ts';

/** Steps that befall it, or its attacker, when a melee attack with this key gets past its defences. */
export const struckBy = defineTrait(
  'struckBy',
  ({ steps }) => z.strictObject({ key: z.string(), self: steps.default([]), attacker: steps.default([]) }),
  (steps) => ({
    struck(bearer, { attacker, strike, damage }) {
      if (strike.missile || !strike.keys.includes(steps.key) || (strike.damage && damage === 0)) return;
      if (isAlive(bearer.self)) inflict(bearer, [bearer.self], steps.self);
      inflict(bearer, [attacker], steps.attacker);
    },
  }),
);

/** Damage with this key is greater by so much for each die. */
export const weakTo = defineTrait(
  'weakTo',
  () => z.strictObject({ key: z.string(), perDie: z.int().positive() }),
  ({ key, perDie }) => ({
    reduces: (_bearer, { keys, dice = 1 }, amount) => (keys.includes(key) ? amount + dice * perDie : amount),
  }),
);
