import { z } from 'zod';
import { defineTrait } from '../../powers/define.ts';

const inSix = z.int().min(0).max(6);

/** Its chance in six of surprising others. */
export const surprises = defineTrait(
  'surprises',
  () => inSix,
  (chance) => ({ surprises: (_bearer, plain) => Math.max(plain, chance) }),
);

/** It is surprised at most this often in six. */
export const alert = defineTrait(
  'alert',
  () => inSix,
  (chance) => ({ surprised: (_bearer, plain) => Math.min(plain, chance) }),
);
