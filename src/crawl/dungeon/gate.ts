import { z } from 'zod';

export const flagValueSchema = z.union([z.string(), z.number(), z.boolean()]);
export type FlagValue = z.infer<typeof flagValueSchema>;

export const conditionSchema = z.discriminatedUnion('type', [
  /** With `consumes` it is a toll, paid on every success. */
  z.object({ type: z.literal('has-item'), item: z.string().min(1), consumes: z.boolean() }),
  z.object({ type: z.literal('flag-equals'), key: z.string().min(1), value: flagValueSchema }),
  z.object({ type: z.literal('effect-active'), kind: z.string().min(1) }),
]);
export type Condition = z.infer<typeof conditionSchema>;

/** A condition on a door or stair, with the author's words for each outcome. It holds no state. */
export const gateSchema = z.object({
  condition: conditionSchema,
  refusal: z.string().optional(),
  success: z.string().optional(),
  /** Whose words those are. */
  speaker: z.string().optional(),
});
export type Gate = z.infer<typeof gateSchema>;
