import { z } from 'zod';

/** How far the story has got. It grows with what the party does, never with the adventure's size. */
export const progressSchema = z.object({
  /** The clock at which each thing first happened, in order. This is the journal too. */
  marks: z.record(z.string(), z.int()),
  /** The level that the party last set foot on, since leaving town. */
  level: z.string().optional(),
  /** How many it carried after the last command, of each item that the story waits for. */
  held: z.record(z.string(), z.int()),
  /** Monsters beaten in a fight that is not over. */
  beaten: z.array(z.string()),
});
export type Progress = z.infer<typeof progressSchema>;
