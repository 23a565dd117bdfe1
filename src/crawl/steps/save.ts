import { z } from 'zod';
import { saveSchema } from '../../rules/catalogue/entry.ts';
import { isAlive } from '../../rules/creature.ts';
import { named } from '../named.ts';
import { defineStep } from '../powers/define.ts';
import { runSteps } from '../powers/run-steps.ts';
import { rollSave } from '../stats.ts';

/** Each target saves, and meets the steps under `fail` or those under `pass`. */
export const save = defineStep(
  'save',
  ({ steps }) =>
    z.strictObject({
      against: saveSchema,
      modifier: z.int().default(0),
      fail: steps.default([]),
      pass: steps.default([]),
    }),
  (casting, { against, modifier, fail, pass }) => {
    const { play, casterLevel } = casting;
    for (const target of casting.targets.filter(isAlive)) {
      const roll = rollSave(play, target, against, casterLevel !== undefined, modifier);
      play.tell({ type: 'saved', who: named(target), against, roll });
      runSteps({ ...casting, targets: [target] }, roll.passed ? pass : fail);
    }
  },
);
