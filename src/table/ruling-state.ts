import { z } from 'zod';
import type { Question } from '../crawl/referee/events.ts';
import { gameSchema } from '../crawl/state/game.ts';
import { scoreSchema, scoresSchema } from '../rules/catalogue/entry.ts';
import { waitSchema } from './pace-state.ts';

const questionSchema = z.object({
  who: z.object({ name: z.string(), kind: z.enum(['character', 'monster']) }),
  action: z.string(),
  rules: z.string().optional(),
}) satisfies z.ZodType<Question>;

/** A free-form action in the referee's queue. Play goes on, so it keeps what it needs of how things stood. */
export const rulingSchema = waitSchema.extend({
  id: z.int(),
  /** The player who is waiting for it. A companion may have none. */
  by: z.string().optional(),
  question: questionSchema,
  /** What its player suggested checking. */
  ability: scoreSchema.optional(),
  scores: scoresSchema.optional(),
  place: z.string(),
  position: gameSchema.shape.position,
});
export type Ruling = z.infer<typeof rulingSchema>;

export const whisperSchema = z.object({ id: z.int(), to: z.string(), words: z.string() });
export type Whisper = z.infer<typeof whisperSchema>;

/** Drawn from the wall clock, so that a button left from an undone command or an earlier game fits nothing new. */
export function freshId(at: number, earlier: readonly { id: number }[]): number {
  return Math.max(at, (earlier.at(-1)?.id ?? 0) + 1);
}
