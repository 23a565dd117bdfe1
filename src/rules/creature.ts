import { z } from 'zod';
import { coinsSchema, stackSchema } from './belongings.ts';
import { alignmentSchema, scoresSchema } from './catalogue/entry.ts';
import { hitDiceSchema } from './catalogue/monster.ts';

const body = {
  id: z.string(),
  name: z.string(),
  /** 0 is dead, or down for a creature that can rise again. */
  hp: z.int().min(0),
  maxHp: z.int().min(0),
  /** Kept for creatures that regenerate: damage that never heals, the clock when last hurt, and when it gets up. */
  wounds: z.object({ lasting: z.int(), hurtAt: z.int(), risesAt: z.int().optional() }).optional(),
  /** How often each limited ability has been used today. */
  uses: z.record(z.string(), z.int()).optional(),
};

const memorisedSchema = z.object({ spell: z.string(), reversed: z.literal(true).optional() });
export type Memorised = z.infer<typeof memorisedSchema>;

/** Anyone with a class: a player's character, a retainer or a rival adventurer. */
export const characterSchema = z.object({
  kind: z.literal('character'),
  ...body,
  classId: z.string(),
  /** The stat block that they came from, if any. */
  template: z.string().optional(),
  level: z.int().min(0),
  xp: z.int().min(0),
  scores: scoresSchema,
  alignment: alignmentSchema,
  languages: z.array(z.string()),
  items: z.array(stackSchema),
  /** Personal gold pieces, which weigh nothing and never earn experience. */
  purse: z.int().min(0),
  /** Coins found on this expedition. */
  loot: coinsSchema,
  spellBook: z.array(z.string()),
  /** The spells chosen each morning. */
  prepared: z.array(memorisedSchema),
  /** Those of them not cast yet, oldest first. */
  memorised: z.array(memorisedSchema),
  /** Its player is absent, so it is spared whatever another could do. */
  away: z.literal(true).optional(),
  /** When it last died, and the keys of what killed it. */
  died: z.object({ at: z.int(), of: z.array(z.string()) }).optional(),
  retainer: z.object({ employer: z.string(), loyalty: z.int(), fee: z.int(), share: z.number() }).optional(),
});
export type Character = z.infer<typeof characterSchema>;

/** One creature in play. Whatever it shares with its kind is read from its template. */
const monsterSchema = z.object({
  kind: z.literal('monster'),
  ...body,
  template: z.string(),
  /** Absent when its kind has several and none is usual. */
  alignment: alignmentSchema.optional(),
  drainedHitDice: z.int().optional(),
  /** A leader's own figures, in place of its kind's. */
  rank: z.object({ hitDice: hitDiceSchema, xp: z.int() }).optional(),
  /** It has its kind's figures and none of its abilities. */
  plain: z.literal(true).optional(),
  memorised: z.array(memorisedSchema).optional(),
});
export type Monster = z.infer<typeof monsterSchema>;

export const creatureSchema = z.discriminatedUnion('kind', [characterSchema, monsterSchema]);
export type Creature = Character | Monster;

export function isAlive(creature: Creature): boolean {
  return creature.hp > 0;
}

export function isCharacter(creature: Creature): creature is Character {
  return creature.kind === 'character';
}

/** Cut down, but not for good. */
export function isDown(creature: Creature): boolean {
  return creature.wounds?.risesAt !== undefined;
}

export function isDead(creature: Creature): boolean {
  return creature.hp === 0 && !isDown(creature);
}

export function isBadlyHurt({ hp, maxHp }: Creature): boolean {
  return hp * 2 <= maxHp;
}
