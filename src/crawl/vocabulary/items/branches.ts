import { z } from 'zod';
import { isDead } from '../../../rules/creature.ts';
import { pick } from '../../../rules/dice/stream.ts';
import { alliesOf } from '../../battle/ranks.ts';
import { defineStep } from '../../powers/define.ts';
import { matches, matchSchema } from '../../powers/match.ts';
import { runSteps } from '../../powers/run-steps.ts';
import { speedOf } from '../../stats.ts';

/** One of these lists of steps, at random. */
export const oneOf = defineStep(
  'oneOf',
  ({ steps }) => z.array(steps).min(2),
  (casting, lists) => runSteps(casting, pick(casting.play.dice.stream('combat'), lists)),
);

/** The steps under `do` if the user matches, and otherwise those under `else`. */
export const whenUser = defineStep(
  'whenUser',
  ({ steps }) => z.strictObject({ fits: matchSchema, do: steps.default([]), else: steps.default([]) }),
  (casting, branches) => {
    const { play, by } = casting;
    runSteps(casting, by && matches(play, by, branches.fits) ? branches.do : branches.else);
  },
);

/** Turns to the party's dead. */
export const theDead = defineStep(
  'theDead',
  () => z.literal(true),
  (casting) => {
    casting.targets = casting.play.game.party.filter(isDead);
  },
);

/** Turns to the user and then the rest of its side, the slowest first. */
export const riders = defineStep(
  'riders',
  () => z.literal(true),
  (casting) => {
    const { play, by } = casting;
    if (!by) return;
    const others = alliesOf(play, by).filter((ally) => ally !== by);
    casting.targets = [by, ...others.sort((a, b) => speedOf(play, a) - speedOf(play, b))];
  },
);
