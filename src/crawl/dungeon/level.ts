import { z } from 'zod';
import { coinsSchema } from '../../rules/belongings.ts';
import { rulesSchema } from '../../rules/catalogue/entry.ts';
import { diceSchema } from '../../rules/dice/notation.ts';
import { gateSchema } from './gate.ts';
import { cellSchema, edgeSchema } from './grid.ts';

export const stanceSchema = z.enum(['attacking', 'hostile', 'uncertain', 'indifferent', 'friendly']);
export type Stance = z.infer<typeof stanceSchema>;

/** Whether they are fighting, or about to. */
export function isHostile(stance: Stance | undefined): boolean {
  return stance === 'attacking' || stance === 'hostile';
}

export const trapSchema = z.object({
  /** What a searcher finds: "covered pit". */
  name: z.string(),
  /** Read aloud when it goes off. */
  sprung: z.string().optional(),
  /** For a room trap. One on a door or a cache takes whoever touches it unless this is `everyone`. */
  victims: z.enum(['first', 'front', 'everyone']),
  /** What it does to each victim, in the step vocabulary. */
  steps: z.array(rulesSchema),
  /** Where it drops the whole party. */
  chute: cellSchema.extend({ level: z.string() }).optional(),
});
export type Trap = z.infer<typeof trapSchema>;

/** Lies between two floor cells. */
const doorSchema = edgeSchema.extend({
  /** An arch is only a name for an opening. */
  kind: z.enum(['door', 'portcullis', 'arch']),
  /** "inner door". Players can call it this, or by its direction. */
  name: z.string().optional(),
  secret: z.boolean().optional(),
  locked: z.boolean().optional(),
  stuck: z.boolean().optional(),
  /** Stands open at the start. */
  open: z.boolean().optional(),
  gate: gateSchema.optional(),
  /** A gated door stays open unless this is set. */
  swingsShut: z.boolean().optional(),
  trap: trapSchema.optional(),
});
export type Door = z.infer<typeof doorSchema>;

const stairsSchema = cellSchema.extend({
  /** `out` joins the dungeon to the town; the first on a dungeon's first level is its main entrance. */
  kind: z.enum(['up', 'down', 'out']),
  /** Absent for a way out, and for stairs to a level that nobody has made. */
  to: cellSchema.extend({ level: z.string() }).optional(),
  gate: gateSchema.optional(),
});
export type Stairs = z.infer<typeof stairsSchema>;

export const npcPartyKindSchema = z.enum(['basic', 'expert']);
export type NpcPartyKind = z.infer<typeof npcPartyKindSchema>;

export const keyedEncounterSchema = z.object({
  monsters: z.array(z.object({ monster: z.string(), count: diceSchema })),
  npcParty: z.object({ kind: npcPartyKindSchema, count: z.int().positive() }).optional(),
  /** Rolled on the reaction table when absent. */
  stance: stanceSchema.optional(),
  /** Whether their lair treasure is here. */
  hoard: z.boolean(),
});
export type KeyedEncounter = z.infer<typeof keyedEncounterSchema>;

/** Treasure in a room. Its dice are rolled when the party first sees it. */
const cacheSchema = z.object({
  /** What must be opened to reach it: "iron chest". It lies in plain sight when absent. */
  container: z.string().optional(),
  /** Only a search finds it. */
  hidden: z.boolean().optional(),
  locked: z.boolean().optional(),
  trap: trapSchema.optional(),
  coins: coinsSchema,
  /** `value` is a gem's or a jewel's worth in gold pieces. */
  items: z.array(z.object({ item: z.string(), count: z.int().positive(), value: z.number().optional() })),
  /** Treasure type letters. */
  types: z.array(z.string()),
  /** Adds a roll of the level's unguarded treasure. */
  unguarded: z.boolean().optional(),
});
export type Cache = z.infer<typeof cacheSchema>;

export const roomContentsSchema = z.enum(['empty', 'monster', 'special', 'trap']);
export type RoomContents = z.infer<typeof roomContentsSchema>;

const roomSchema = z.object({
  /** The referee's label, unique on its level. Players never see it. */
  key: z.string().min(1),
  name: z.string().optional(),
  cells: z.array(cellSchema).min(1),
  /** Read aloud. */
  description: z.string().optional(),
  /** For the referee only. */
  notes: z.string().optional(),
  encounter: keyedEncounterSchema.optional(),
  trap: trapSchema.optional(),
  caches: z.array(cacheSchema),
  /** A sloping floor, a sliding wall or new masonry: what a dwarf's search can notice. */
  constructionTrick: z.string().optional(),
  /** What the stocking dice said, once they have been rolled for it. */
  stocked: z.object({ contents: roomContentsSchema, treasure: z.boolean() }).optional(),
});
export type Room = z.infer<typeof roomSchema>;

/** One floor of a dungeon as authored. Never changed in place: stocking or editing makes a new version. */
export const levelSchema = z.object({
  /** Unique in its adventure. */
  id: z.string().min(1),
  /** The name of the dungeon it belongs to. */
  dungeon: z.string(),
  /** Its depth, which picks the encounter and treasure tables. */
  number: z.int().positive(),
  /** A row of text for each y: `.` is floor and anything else is rock. */
  floor: z.array(z.string()),
  /** Walls between two floor cells. Rock needs none. */
  walls: z.array(edgeSchema),
  doors: z.array(doorSchema),
  stairs: z.array(stairsSchema),
  /** Floor outside every room is passage. */
  rooms: z.array(roomSchema),
  /** `table` replaces the encounter table for its depth, in stocking too. */
  wandering: z.object({ inSix: z.int().min(0).max(6), everyTurns: z.int().positive(), table: z.string().optional() }),
});
export type Level = z.infer<typeof levelSchema>;
