import type { Catalogue } from '../catalogue/catalogue.ts';
import type { CharacterClass, ClassLevel, Features } from '../catalogue/character-class.ts';
import type { Character } from '../creature.ts';

/** A row of a class's table. Someone drained of every level keeps the figures of the first. */
export function levelOf({ name, levels }: CharacterClass, level: number): ClassLevel {
  const row = levels[Math.max(level, 1) - 1];
  if (!row) throw new RangeError(`${name} has no level ${level}: its highest is ${levels.length}.`);
  return row;
}

export function classLevel(catalogue: Catalogue, character: Pick<Character, 'classId' | 'level'>): ClassLevel {
  return levelOf(catalogue.classes.get(character.classId), character.level);
}

export function featuresOf(catalogue: Catalogue, character: Pick<Character, 'classId' | 'level'>): Features {
  return classLevel(catalogue, character).features;
}
