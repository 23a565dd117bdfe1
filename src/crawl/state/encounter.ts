import { z } from 'zod';
import { stackSchema } from '../../rules/belongings.ts';
import { creatureSchema } from '../../rules/creature.ts';
import { orderSchema } from '../battle/orders.ts';
import { stanceSchema } from '../dungeon/level.ts';

/** Creatures at this distance, in feet, are in melee. */
export const MELEE = 5;

/** Foes that move and lose heart together. The fallen stay listed, and those who got away do not. */
const groupSchema = z.object({
  members: z.array(creatureSchema),
  /** Feet from the party's front rank. */
  distance: z.int(),
  /** Morale checks made so far: the first comes with a death, the second at half strength. */
  moraleChecks: z.int(),
  fleeing: z.literal(true).optional(),
  /** The kinds of damage that have been used against it. */
  suffered: z.array(z.string()),
  /** Feet that it has advanced this round. */
  ran: z.int().optional(),
  /** What the referee has it do in the coming round. */
  plan: orderSchema.optional(),
});
export type Group = z.infer<typeof groupSchema>;

export const encounterSchema = z.object({
  groups: z.array(groupSchema),
  stance: stanceSchema,
  /** The round being declared, from 1. It is 0 until someone attacks. */
  round: z.int(),
  /** The side that loses the next round. */
  surprised: z.enum(['party', 'foes']).optional(),
  /** Feet that the party has advanced this round. */
  ran: z.int().optional(),
  /** The party has seen a blow do nothing, and then has been told that it has nothing better. */
  futile: z.enum(['seen', 'told']).optional(),
  /** The clock when it began or, once the party has left, when it broke off. */
  since: z.int(),
  /** Characters who have had their reaction roll. */
  spoken: z.array(z.string()),
  /** Foes whose experience has been earned. */
  scored: z.array(z.string()),
  /** Weapons that their owners pick up again if they hold the field. */
  thrown: z.array(z.object({ owner: z.string(), stack: stackSchema })),
  /** Wanderers guard nothing, and do not stay long once the party has gone. */
  origin: z.enum(['room', 'wandering']),
  /** The kind of monster whose lair treasure is here. */
  hoardOf: z.string().optional(),
  /** The party's unawarded experience when it began, from which its own worth is told. */
  xpBefore: z.int(),
});
export type Encounter = z.infer<typeof encounterSchema>;
