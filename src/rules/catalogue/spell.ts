import { z } from 'zod';
import { abilitySchema, entrySchema } from './entry.ts';

export const spellSchema = entrySchema.extend({
  /** 0 for another edition's cantrips. */
  level: z.int().min(0).max(20),
  school: z.string().optional(),
  /** The spell lists it is on, by class id. */
  classes: z.array(z.string()),
  /** Bold fields as written, such as Range and Duration. They are for readers; the `rules` block is what acts. */
  fields: z.record(z.string(), z.string()),
  reversed: abilitySchema.optional(),
});
export type Spell = z.infer<typeof spellSchema>;
