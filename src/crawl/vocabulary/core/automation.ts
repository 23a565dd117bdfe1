import { z } from 'zod';
import { defineTrait } from '../../powers/define.ts';

/** Marks an ability that has no effect on dungeon play. */
export const flavour = defineTrait('flavour', () => z.literal(true));

/** Says what part of an ability is left to a human, and why. */
export const referee = defineTrait('referee', () => z.string());
