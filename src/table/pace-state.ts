import { z } from 'zod';
import type { Motion, StandingOrders } from '../crawl/table-events.ts';
import { creatureSchema } from '../rules/creature.ts';
import { effectSchema } from '../rules/effects.ts';

// Times are milliseconds on the wall clock, and users are Discord ids.

export const HOURS = 3_600_000;
export const DAYS = 24 * HOURS;

export const settingsSchema = z.object({
  decisions: z.enum(['proposals', 'caller', 'anyone']).default('proposals'),
  caller: z.string().optional(),
  fightHours: z.int().default(24),
  waitHours: z.int().default(48),
  joining: z.boolean().default(true),
  charactersEach: z.int().default(1),
  holdEncounters: z.boolean().default(false),
});
export type Settings = z.infer<typeof settingsSchema>;

/** Anything that the table waits for. One with no `due` has stalled, and starts afresh when someone next posts. */
export const waitSchema = z.object({ opened: z.number(), due: z.number().optional() });
export type Wait = z.infer<typeof waitSchema>;

export const playerSchema = z.object({
  /** When they last posted. */
  seen: z.number(),
  /** Deadlines missed since then. */
  missed: z.int(),
  away: z.object({ until: z.number().optional() }).optional(),
  /** Their characters besides the one in their seat. */
  others: z.array(z.string()),
  /** The host has shown them out, so closed joining is closed to them too. */
  removed: z.literal(true).optional(),
  /** Those they took with them on leaving, with what ailed them and the clock at the time. */
  bench: z.object({ members: z.array(creatureSchema), effects: z.array(effectSchema), clock: z.int() }).optional(),
});
export type Player = z.infer<typeof playerSchema>;

export const standingOrdersSchema = z.object({
  tactic: z.enum(['fight', 'shoot', 'stay-back']),
  spells: z.boolean(),
  cautious: z.boolean(),
  consult: z.boolean(),
}) satisfies z.ZodType<StandingOrders>;

/** The time for giving one round's orders. */
export const windowSchema = waitSchema.extend({
  scene: z.int(),
  /** Someone has posted since it opened. */
  attended: z.boolean(),
  reminded: z.boolean(),
  /** What the foe has been seen to do in this fight, and so is no longer news. */
  familiar: z.array(z.string()),
});
export type Window = z.infer<typeof windowSchema>;

const commandSchema = z.object({
  type: z.string(),
  options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
});

export const proposalSchema = waitSchema.extend({
  scene: z.int(),
  motion: z.object({
    by: z.string(),
    weight: z.enum([
      'streak',
      'caller',
      'provoking',
      'fleeing',
      'toll',
      'deeper',
      'transport',
      'setting-out',
      'going-home',
    ]),
    command: commandSchema,
  }) satisfies z.ZodType<Motion>,
  /** By user. It is a vote once anyone is against. */
  votes: z.record(z.string(), z.boolean()),
});
export type Proposal = z.infer<typeof proposalSchema>;

/** A command that would meet monsters, kept until the referee has had a look. `foes` is for the referee alone. */
export const heldSchema = waitSchema.extend({
  scene: z.int(),
  by: z.string(),
  command: commandSchema,
  foes: z.array(z.object({ name: z.string(), plural: z.string(), count: z.int() })),
});
