import { z } from 'zod';
import { hoardSchema } from '../../rules/belongings.ts';
import { encounterSchema } from './encounter.ts';

const yes = z.literal(true).optional();
const trapStateSchema = z.enum(['found', 'gone']).optional();

/** What play has done to a door or a container. */
const fixtureStateSchema = z.object({
  /** It was secret or hidden. */
  found: yes,
  /** It has been open at least once, so it is neither locked nor stuck any more. */
  opened: yes,
  unlocked: yes,
  /** What the party learned by trying it. */
  known: z.enum(['locked', 'stuck']).optional(),
  trap: trapStateSchema,
  /** One-try rolls already made, such as `listen character-0001`. */
  tried: z.array(z.string()).optional(),
});
export type FixtureState = z.infer<typeof fixtureStateSchema>;

const doorStateSchema = fixtureStateSchema.extend({ open: z.boolean().optional(), spiked: yes });
export type DoorState = z.infer<typeof doorStateSchema>;

const placeStateSchema = z.object({
  floor: hoardSchema.optional(),
  /** Whoever the party left here. */
  residents: encounterSchema.optional(),
  /** A trap carried the party off before it met whoever lives here. */
  unmet: yes,
  /** Whoever lives here has heard the party coming. */
  warned: yes,
  trap: trapStateSchema,
  trickFound: yes,
  /** By the cache's position in its room. */
  caches: z.record(z.string(), fixtureStateSchema).optional(),
});
export type PlaceState = z.infer<typeof placeStateSchema>;

/** All that play has changed on one level. It grows with what the party does, never with the level's size. */
export const exploredSchema = z.object({
  /** A bit set of the places the party has been. */
  seen: z.string(),
  /** Places in the order they were found, which is how players number them. */
  rooms: z.array(z.int()),
  junctions: z.array(z.int()),
  doors: z.record(z.string(), doorStateSchema),
  places: z.record(z.string(), placeStateSchema),
  /** For each character, a bit set of the squares they have searched. */
  searched: z.record(z.string(), z.string()),
});
export type Explored = z.infer<typeof exploredSchema>;
