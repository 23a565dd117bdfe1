import { z } from 'zod';
import { diceSchema } from '../dice/notation.ts';
import { alignmentSchema, entrySchema, savesSchema } from './entry.ts';

export const hitDiceSchema = z.object({
  /** 0 for a creature with only fixed hit points. */
  count: z.int().min(0).max(100),
  /** 4 for half a hit die. */
  die: z.int().positive(),
  modifier: z.int(),
  asterisks: z.int().min(0),
  averageHp: z.int().optional(),
  /** Hit points that are never rolled, such as a hydra's eight a head. */
  fixedHp: z.int().positive().optional(),
});
export type HitDice = z.infer<typeof hitDiceSchema>;

const attackSchema = z.object({
  /** Dice for the few creatures that make a varying number. */
  count: diceSchema,
  name: z.string(),
  /** Dice or a flat number. Absent when a hit only has its effects. */
  damage: diceSchema.optional(),
  /** Printed alternatives to `damage`, such as a swarm's 4 against the unarmoured. */
  damageOptions: z.array(diceSchema),
  byWeapon: z.boolean(),
  weaponModifier: z.int(),
  /** What a hit does besides, as ids such as `poison` or `energy-drain`. */
  effects: z.array(z.string()),
});
export type MonsterAttack = z.infer<typeof attackSchema>;

const treasureRefSchema = z.object({
  letters: z.array(z.string()),
  /** Letters printed in brackets, which always belong to the lair. */
  bracketed: z.array(z.string()),
  extraGp: z.int().min(0),
  multiplier: z.int().positive(),
  /** Valuables that are no treasure type, such as tusks or honey. */
  special: z.array(z.string()),
  seeBelow: z.boolean(),
});
export type TreasureRef = z.infer<typeof treasureRefSchema>;

/** A stat block: everything true of every creature of its kind. Frozen and shared. */
export const monsterTemplateSchema = entrySchema.extend({
  plural: z.string(),
  /** Shared by the variants of one creature, such as the sizes of hydra. */
  family: z.string().optional(),
  /** Descending. Null when no attack roll is needed to hit it. */
  ac: z.int().nullable(),
  acAlternates: z.array(z.object({ ac: z.int(), when: z.string() })),
  hitDice: hitDiceSchema,
  /** Alternative routines, of which it uses one a round. */
  attacks: z.array(z.array(attackSchema).min(1)),
  thac0: z.int(),
  /** Its ordinary movement first. */
  movement: z.array(z.object({ perTurn: z.int(), perRound: z.int(), mode: z.string().optional() })).min(1),
  saves: savesSchema,
  saveAs: z.string(),
  morale: z.int().min(2).max(12).nullable(),
  moraleAlternates: z.array(z.object({ score: z.int().min(2).max(12), when: z.string() })),
  alignment: z.object({ options: z.array(alignmentSchema).min(1), usual: alignmentSchema.optional() }),
  xp: z.int().min(0),
  xpNotes: z.array(z.object({ role: z.string(), xp: z.int() })),
  /** Null where the description says how many appear. */
  numberAppearing: z.object({ dungeon: diceSchema.nullable(), lair: diceSchema.nullable() }),
  treasure: treasureRefSchema,
  /** What spells, items and encounters match on: `undead`, `person`, `intelligent`, `large`… */
  categories: z.array(z.string()),
});
export type MonsterTemplate = z.infer<typeof monsterTemplateSchema>;
