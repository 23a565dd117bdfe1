import { z } from 'zod';

/** A `rules` block as written. Its keys name traits, each of which checks its own parameters. */
export const rulesSchema = z.record(z.string(), z.unknown());
export type Rules = z.infer<typeof rulesSchema>;

/** A section of an entry: a heading, its prose, and the block that makes it act. */
export const abilitySchema = z.object({ name: z.string(), text: z.string(), rules: rulesSchema.optional() });
export type Ability = z.infer<typeof abilitySchema>;

/** What every monster, spell, item, class and table has. */
export const entrySchema = z.object({
  id: z.string().min(1),
  name: z.string().min(1),
  aliases: z.array(z.string()),
  /** The Markdown prose before the first section. */
  description: z.string(),
  /** The block under that prose. */
  rules: rulesSchema.optional(),
  abilities: z.array(abilitySchema),
});
export type Entry = z.infer<typeof entrySchema>;

export const ALIGNMENTS = ['lawful', 'neutral', 'chaotic'] as const;
export const alignmentSchema = z.enum(ALIGNMENTS);
export type Alignment = z.infer<typeof alignmentSchema>;

export const saveSchema = z.enum(['death', 'wands', 'paralysis', 'breath', 'spells']);
export type Save = z.infer<typeof saveSchema>;
export const savesSchema = z.record(saveSchema, z.int());
export type Saves = z.infer<typeof savesSchema>;

export const SCORES = ['str', 'int', 'wis', 'dex', 'con', 'cha'] as const;
export const scoreSchema = z.enum(SCORES);
export type Score = z.infer<typeof scoreSchema>;
export const scoresSchema = z.record(scoreSchema, z.int());
export type Scores = z.infer<typeof scoresSchema>;
