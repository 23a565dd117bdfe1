import { z } from 'zod';
import { entrySchema, savesSchema, scoreSchema } from './entry.ts';

const inSix = z.int().min(0).max(6);
const percent = z.int().min(0);
const minimumScores = z.partialRecord(scoreSchema, z.int());

/** What a class's `rules` blocks can grant. A later level's value replaces an earlier one's. */
export const featuresSchema = z
  .strictObject({
    /** Replaces the usual prime requisite table: the first row met gives its percentage. */
    xpBonus: z.array(
      z.strictObject({ percent: z.int(), all: minimumScores.optional(), any: minimumScores.optional() }),
    ),
    mayNotLower: z.array(scoreSchema),
    /** Gear packs to start with, best first: the first that the starting gold covers is bought. */
    packs: z.array(z.array(z.string())),
    /** Feet. */
    infravision: z.int(),
    listen: inSix,
    findSecretDoors: inSix,
    findRoomTraps: inSix,
    findConstructionTricks: inSix,
    hideIndoors: inSix,
    /** Conditions it cannot suffer, each optionally from one source only: `paralysed:ghoul`. */
    immuneTo: z.array(z.string()),
    missileBonus: z.int(),
    acBonusAgainstLarge: z.int(),
    initiativeBonus: z.int(),
    backstab: z.strictObject({ bonus: z.int(), multiplier: z.int() }),
    turnUndead: z.boolean(),
    casts: z.strictObject({ list: z.string(), magic: z.enum(['arcane', 'divine']) }),
    readLanguages: percent,
    /** The percentage chance of casting an arcane scroll without error. */
    arcaneScrolls: percent,
    skills: z.strictObject({
      climb: percent,
      treasureTraps: percent,
      hide: percent,
      moveSilently: percent,
      openLocks: percent,
      pickPockets: percent,
    }),
  })
  .partial();
export type Features = z.infer<typeof featuresSchema>;

const classLevelSchema = z.object({
  xp: z.int().min(0),
  /** `9d6+2` is 9 dice and 2 flat points, to which constitution does not add. */
  hitDice: z.object({ count: z.int().positive(), flat: z.int().min(0) }),
  thac0: z.int(),
  saves: savesSchema,
  /** Spells a day, first level first. */
  spellSlots: z.array(z.int().min(0)),
  /** Everything gained up to and at this level. */
  features: featuresSchema,
});
export type ClassLevel = z.infer<typeof classLevelSchema>;

export const characterClassSchema = entrySchema.extend({
  requirements: minimumScores,
  primeRequisites: z.array(scoreSchema).min(1),
  hitDie: z.int().positive(),
  /** Armour and shields it may use, by item id. */
  armour: z.union([z.literal('any'), z.array(z.string())]),
  /** Any weapon but those in `except`, narrowed to `only` (item ids or qualities) when that is given. */
  weapons: z.object({ only: z.array(z.string()).optional(), except: z.array(z.string()) }),
  /** Besides the alignment tongue. */
  languages: z.array(z.string()),
  /** Level 1 first; the last is the class's maximum. */
  levels: z.array(classLevelSchema).min(1),
});
export type CharacterClass = z.infer<typeof characterClassSchema>;
