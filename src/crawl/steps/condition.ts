import { z } from 'zod';
import { isAlive } from '../../rules/creature.ts';
import { diceSchema } from '../../rules/dice/notation.ts';
import { roll } from '../../rules/dice/roll.ts';
import { TURN } from '../../rules/time.ts';
import { afflict } from '../powers/conditions.ts';
import { defineStep } from '../powers/define.ts';

/** Puts an effect on each target, for good unless a duration is given. */
export const condition = defineStep(
  'condition',
  ({ steps, traits }) =>
    z.strictObject({
      kind: z.string().min(1),
      rounds: diceSchema.optional(),
      turns: diceSchema.optional(),
      grants: traits.optional(),
      after: steps.optional(),
    }),
  ({ play, source, casterLevel, targets }, { rounds, turns, ...effect }) => {
    const stream = play.dice.stream('combat');
    for (const target of targets.filter(isAlive)) {
      const duration = (rounds ? roll(rounds, stream) : 0) + (turns ? roll(turns, stream) * TURN : 0);
      const until = rounds || turns ? play.game.clock + duration : undefined;
      afflict(play, target, { ...effect, until, source, casterLevel });
    }
  },
);
