import { z } from 'zod';
import { groupOf } from '../../battle/ranks.ts';
import { defineTrait } from '../../powers/define.ts';

/** Its morale drops once its group has been attacked with one of these. */
export const fears = defineTrait(
  'fears',
  () => z.strictObject({ damage: z.array(z.string()), morale: z.int().min(2).max(12) }),
  ({ damage, morale }) => ({
    morale: ({ play, self }, score) =>
      groupOf(play, self)?.suffered.some((key) => damage.includes(key)) ? morale : score,
  }),
);
