import { z } from 'zod';
import { type Save, saveSchema } from '../../../rules/catalogue/entry.ts';
import { type Creature, isAlive } from '../../../rules/creature.ts';
import { distract } from '../../battle/disruption.ts';
import { named } from '../../named.ts';
import type { Casting } from '../../play.ts';
import { defineStep } from '../../powers/define.ts';
import { keysOf, runSteps } from '../../powers/run-steps.ts';
import { rollSave } from '../../stats.ts';

/** Rolls a save against a casting, tells of it, and says whether it was made. */
export function saves(casting: Casting, target: Creature, against: Save, modifier = 0): boolean {
  const { play, by } = casting;
  const roll = rollSave(play, target, { save: against, opponent: by, keys: keysOf(casting) }, modifier);
  play.tell({ type: 'saved', who: named(target), against, roll });
  if (roll?.passed === false) distract(play, target);
  return roll?.passed ?? true;
}

/** Each target saves. Those who fail meet the steps under `fail` together, and the rest those under `pass`. */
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
    const living = casting.targets.filter(isAlive);
    const passed = living.filter((target) => saves(casting, target, against, modifier));
    const failed = living.filter((target) => !passed.includes(target));
    if (failed.length > 0) runSteps({ ...casting, targets: failed }, fail);
    if (passed.length > 0) runSteps({ ...casting, targets: passed }, pass);
  },
);
