import { z } from 'zod';
import { check } from '../../../rules/dice/stream.ts';
import { named } from '../../named.ts';
import { amountSchema, rollAmount } from '../../powers/amount.ts';
import { defineStep } from '../../powers/define.ts';
import { matches, matchSchema } from '../../powers/match.ts';
import { runSteps } from '../../powers/run-steps.ts';

const MOST_REPEATS = 100;

/** Sorts the targets: those that match meet the steps under `do`, and the rest those under `else`. */
export const when = defineStep(
  'when',
  ({ steps }) => z.strictObject({ target: matchSchema, do: steps.default([]), else: steps.default([]) }),
  (casting, branches) => {
    const met = casting.targets.filter((target) => matches(casting.play, target, branches.target));
    const unmet = casting.targets.filter((target) => !met.includes(target));
    if (met.length > 0) runSteps({ ...casting, targets: met }, branches.do);
    if (unmet.length > 0) runSteps({ ...casting, targets: unmet }, branches.else);
  },
);

/** One roll for all the targets: `{ of: 2, in: 6 }`, or a percentage with no `in`. */
export const chance = defineStep(
  'chance',
  ({ steps }) =>
    z.strictObject({
      of: z.int(),
      in: z.int().positive().default(100),
      do: steps.default([]),
      else: steps.default([]),
    }),
  (casting, odds) =>
    runSteps(casting, check(casting.play.dice.stream('combat'), odds.of, odds.in).passed ? odds.do : odds.else),
);

export const repeat = defineStep(
  'repeat',
  ({ steps }) => z.strictObject({ times: amountSchema, do: steps }),
  (casting, loop) => {
    for (let left = Math.min(MOST_REPEATS, rollAmount(casting, loop.times)); left > 0; left--)
      runSteps(casting, loop.do);
  },
);

/** A line of story, in which `{user}` and `{target}` are filled in. With `{target}` it is told of each. */
export const tell = defineStep(
  'tell',
  () => z.string().max(300),
  ({ play, by, targets }, text) => {
    const user = by && named(by);
    if (!text.includes('{target}')) play.tell({ type: 'tale', text, user });
    else for (const target of targets) play.tell({ type: 'tale', text, user, target: named(target) });
  },
);
