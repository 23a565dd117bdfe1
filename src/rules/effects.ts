import { z } from 'zod';
import { rulesSchema } from './catalogue/entry.ts';

/** One line of the ledger: anything that lasts, from a torch to a paralysis. */
export const effectSchema = z.object({
  /** An open vocabulary, which gates can ask for. */
  kind: z.string(),
  /** The id of a creature, or of whatever else bears it. */
  on: z.string(),
  /** The clock at which it ends. It lasts until removed when absent. */
  until: z.int().optional(),
  /** The id of the spell, item or monster behind it. */
  source: z.string().optional(),
  /** The level of the magic behind it, if any. */
  casterLevel: z.int().optional(),
  /** The id of the creature that keeps it going, such as the snake around its bearer. It ends if that one dies. */
  heldBy: z.string().optional(),
  /** Whatever it has to count, such as the doubles left. */
  count: z.int().optional(),
  /** Players are not told of it. */
  hidden: z.literal(true).optional(),
  /** Traits that its bearer has meanwhile. */
  grants: rulesSchema.optional(),
  /** Steps that befall its bearer if it runs its course. */
  after: z.array(rulesSchema).optional(),
});
export type Effect = z.infer<typeof effectSchema>;

/** The bearer of effects on the party as a whole, such as its light. */
export const PARTY = 'party';

/** Their bearers cannot act, and melee attacks on them always land. */
export const HELPLESS_KINDS: ReadonlySet<string> = new Set([
  'asleep',
  'paralysed',
  'petrified',
  'unconscious',
  'retching',
  'entangled',
]);

export function findEffect(ledger: readonly Effect[], on: string, kind: string): Effect | undefined {
  for (const effect of ledger) if (effect.on === on && effect.kind === kind) return effect;
  return undefined;
}

/** Takes the effects that pass `test` out of the ledger, and gives them back. */
export function removeEffects(ledger: Effect[], test: (effect: Effect) => boolean): Effect[] {
  const removed = ledger.filter(test);
  for (const effect of removed) ledger.splice(ledger.indexOf(effect), 1);
  return removed;
}
