import { z } from 'zod';
import { slay } from '../battle/harm.ts';
import { defineStep } from '../powers/define.ts';

/** Kills outright, by a cause that defences can match on, such as `poison`. */
export const kill = defineStep(
  'kill',
  () => z.string(),
  ({ play, by, targets }, cause) => {
    for (const target of targets) slay(play, target, { by, keys: [cause] });
  },
);
