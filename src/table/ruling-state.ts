import type { z } from 'zod';
import { waitSchema } from './pace-state.ts';

/** A free-form action in the referee's queue. */
export const rulingSchema = waitSchema.extend({});
export type Ruling = z.infer<typeof rulingSchema>;
