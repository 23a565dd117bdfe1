import { z } from 'zod';
import { defineTrait } from '../powers/define.ts';

/** Flat bonuses and penalties. Higher is better, for armour class too. */
export const bonus = defineTrait(
  'bonus',
  () => z.partialRecord(z.enum(['attack', 'damage', 'ac', 'save', 'morale']), z.int()),
  (bonuses) => ({ bonus: (_bearer, stat) => bonuses[stat] ?? 0 }),
);

/** Multiplies movement: 0.5 is half speed. */
export const pace = defineTrait(
  'pace',
  () => z.number().min(0).max(10),
  (factor) => ({ speed: (_bearer, feet) => feet * factor }),
);
