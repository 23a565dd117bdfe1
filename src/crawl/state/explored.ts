import { z } from 'zod';
import { hoardSchema } from '../../rules/belongings.ts';
import { cellSchema, directionSchema } from '../dungeon/grid.ts';
import { keyedEncounterSchema } from '../dungeon/level.ts';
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
  /** Magic has freed it in its frame. */
  unstuck: yes,
  /** What the party learned by trying it. */
  known: z.enum(['locked', 'stuck']).optional(),
  trap: trapStateSchema,
  /** One-try rolls already made, such as `listen character-0001`. */
  tried: z.array(z.string()).optional(),
  /** What a cache holds, if magic has looked before the party. */
  contents: hoardSchema.optional(),
});
export type FixtureState = z.infer<typeof fixtureStateSchema>;

const sealSchema = z.object({
  /** The level of the magic, and the clock at which it fails, if it does. */
  level: z.int(),
  until: z.int().optional(),
  /** The id of the creature whom it lets through. */
  keeper: z.string().optional(),
  /** When the encounter began that it was cast in. It waits for the party to run through. */
  during: z.int().optional(),
});
export type Seal = z.infer<typeof sealSchema>;

const doorStateSchema = fixtureStateSchema.extend({
  open: z.boolean().optional(),
  spiked: yes,
  seal: sealSchema.optional(),
  /** The party chose to go another way, so exploring comes back to it last. */
  putOff: yes,
});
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
  /** Dice that magic had rolled early, so that what it showed is what the party finds: who is here, and their hoard. */
  foreseen: keyedEncounterSchema.optional(),
  lair: hoardSchema.optional(),
  /** Magic has shown the party whoever lives here. */
  expected: yes,
  /** For each sense, the clock of the casting that last told of this place, and does not tell of it again. */
  sensed: z.record(z.string(), z.int()).optional(),
  /** A treasure map marks it. */
  charted: yes,
  /** Magical darkness. One with no end defeats infravision too. */
  gloom: z.object({ until: z.int().optional(), casterLevel: z.int().optional() }).optional(),
  /** Each is given by the square at its far end. */
  tunnels: z.array(cellSchema.extend({ direction: directionSchema, until: z.int(), leadsBack: yes })).optional(),
  /** The top of the chute that dropped the party here. */
  shaft: cellSchema.extend({ level: z.string() }).optional(),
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
