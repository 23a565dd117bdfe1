import { z } from 'zod';

/** Coins on one floor, in copper, and how much of that has earned its experience already. */
const heapSchema = z.object({ copper: z.int(), scored: z.int() });
export type Heap = z.infer<typeof heapSchema>;

/** The party's accounts, and its dealings with the town. */
export const townSchema = z.object({
  /** The clock when the party set out. Absent once it is home and has settled up. */
  leftAt: z.int().optional(),
  /** Expeditions completed. */
  adventures: z.int(),
  /** Copper left over from the last division, which goes into the next. */
  kitty: z.int(),
  /** What retainers are due, in gold, out of gems that are not sold yet. */
  owed: z.array(z.object({ name: z.string(), gold: z.int() })),
  /** Gold in gems that have scored on this expedition, and are yet to be brought home. */
  gemsFound: z.int(),
  /** Kept only when experience is immediate: where every coin was at the last reckoning. */
  coins: z.object({ carried: z.int(), heaps: z.record(z.string(), heapSchema) }).optional(),
  /** The clock when spells were last memorised. */
  wokeAt: z.int().optional(),
  /** Spells rolled on gaining a level, which their owner may yet exchange. */
  lessons: z.array(z.object({ character: z.string(), spell: z.string() })),
  /** Those of one batch of applicants who have had an offer. */
  approached: z.object({ batch: z.string(), names: z.array(z.string()) }).optional(),
  /** The stat blocks whose people have been hired. */
  hired: z.array(z.string()).optional(),
  /** The name of the town, once for each applicant offended there. */
  grudges: z.array(z.string()),
  /** The dead whose fall the retainers have already faced. */
  mourned: z.array(z.string()),
});
export type Town = z.infer<typeof townSchema>;

export function newTown(): Town {
  return { adventures: 0, kitty: 0, owed: [], gemsFound: 0, lessons: [], grudges: [], mourned: [] };
}
