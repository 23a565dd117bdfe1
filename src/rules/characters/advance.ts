import type { Character } from '../creature.ts';
import { levelOf } from './class-level.ts';
import { rollHitPoints } from './hit-points.ts';
import type { Maker } from './maker.ts';
import { modifiers, xpBonusPercent } from './scores.ts';
import { fillSlots, growSpellBook, withinSlots } from './spells.ts';

export interface LevelGained {
  level: number;
  /** Hit points added. */
  hp: number;
  /** The ids of the spells added to the book. */
  learned: string[];
}

export interface XpAwarded {
  /** The amount, halved for a retainer. */
  base: number;
  /** What the prime requisites add to it. */
  percent: number;
  gained: number;
  /** Whether some was lost because it would have brought a second level. */
  capped: boolean;
  levelled?: LevelGained;
}

export interface LevelDrained {
  level: number;
  hpLost: number;
  dead: boolean;
}

/** Rolls what `level` is worth over the level before it. */
function rollLevelHitPoints({ catalogue, stream }: Maker, character: Character, level: number): number {
  const characterClass = catalogue.classes.get(character.classId);
  const upper = levelOf(characterClass, level).hitDice;
  const lower = levelOf(characterClass, level - 1).hitDice;
  const step = { count: upper.count - lower.count, flat: upper.flat - lower.flat };
  const { hitPoints } = modifiers(catalogue, character.scores);
  return Math.max(
    1,
    rollHitPoints(step, () => stream.die(characterClass.hitDie), hitPoints),
  );
}

/** Raises a character below their class's maximum by one level, and their XP to its threshold if need be. */
export function gainLevel(maker: Maker, character: Character): LevelGained {
  const level = character.level + 1;
  const hp = rollLevelHitPoints(maker, character, level);
  character.level = level;
  character.xp = Math.max(character.xp, levelOf(maker.catalogue.classes.get(character.classId), level).xp);
  character.maxHp += hp;
  character.hp += hp;
  const learned = growSpellBook(maker, character);
  fillSlots(maker, character);
  return { level, hp, learned };
}

/** At the class's maximum, experience still adds up but brings nothing. */
export function awardXp(maker: Maker, character: Character, amount: number): XpAwarded {
  const [next, afterNext] = maker.catalogue.classes.get(character.classId).levels.slice(character.level);
  const base = Math.floor(character.retainer ? amount / 2 : amount);
  const percent = xpBonusPercent(maker.catalogue, character);
  const earned = Math.floor((base * (100 + percent)) / 100);
  const gained = afterNext ? Math.min(earned, Math.max(0, afterNext.xp - 1 - character.xp)) : earned;
  character.xp += gained;
  const award = { base, percent, gained, capped: gained < earned };
  return next && character.xp >= next.xp ? { ...award, levelled: gainLevel(maker, character) } : award;
}

/**
 * Takes one level, leaving XP halfway through the new one or at its start. Only the loss of the last level kills.
 * The spell book is ink, and keeps what the caster can no longer hold.
 */
export function drainLevel(maker: Maker, character: Character, xp: 'halfway' | 'minimum'): LevelDrained {
  if (character.level <= 1) {
    const hpLost = character.hp;
    character.level = character.xp = character.hp = 0;
    character.memorised = [];
    return { level: 0, hpLost, dead: true };
  }
  const { catalogue } = maker;
  const hpLost = Math.min(rollLevelHitPoints(maker, character, character.level), character.maxHp - 1);
  character.maxHp -= hpLost;
  if (character.hp > 0) character.hp = Math.max(1, character.hp - hpLost);

  const characterClass = catalogue.classes.get(character.classId);
  const former = levelOf(characterClass, character.level).xp;
  character.level -= 1;
  const minimum = levelOf(characterClass, character.level).xp;
  character.xp = xp === 'halfway' ? Math.floor((minimum + former) / 2) : minimum;
  character.prepared = withinSlots(catalogue, character, character.prepared);
  character.memorised = withinSlots(catalogue, character, character.memorised);
  return { level: character.level, hpLost, dead: false };
}
