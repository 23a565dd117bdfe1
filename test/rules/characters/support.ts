import type { Stack } from '../../../src/rules/belongings.ts';
import { type Catalogue, catalogueOf } from '../../../src/rules/catalogue/catalogue.ts';
import type { Scores } from '../../../src/rules/catalogue/entry.ts';
import type { Item } from '../../../src/rules/catalogue/item.ts';
import { createCharacter } from '../../../src/rules/characters/create.ts';
import type { Maker } from '../../../src/rules/characters/maker.ts';
import type { Character } from '../../../src/rules/creature.ts';
import { freshStream, type Stream } from '../../../src/rules/dice/stream.ts';
import { DEFAULT_RULESET, type Ruleset } from '../../../src/rules/ruleset.ts';
import { catalogue } from '../../support/catalogue.ts';

export const CLASSES = ['cleric', 'dwarf', 'elf', 'fighter', 'halfling', 'magic-user', 'thief'];

export function scoresOf(scores: Partial<Scores> = {}): Scores {
  return { str: 10, int: 10, wis: 10, dex: 10, con: 10, cha: 10, ...scores };
}

export function makerOf(stream: Stream = freshStream('test', 'creation'), rules: Partial<Ruleset> = {}): Maker {
  return { catalogue, ruleset: { ...DEFAULT_RULESET, ...rules }, stream };
}

export function make(classId: string, scores: Partial<Scores> = {}, maker: Maker = makerOf()): Character {
  return createCharacter(maker, { id: 'pc', name: 'Ilse', classId, scores: scoresOf(scores), alignment: 'neutral' });
}

export function one(item: string, more: Partial<Stack> = {}): Stack {
  return { item, count: 1, ...more };
}

/** The catalogue with some made-up magic items. */
export function withMagic(...items: (Partial<Item> & Pick<Item, 'id' | 'kind'>)[]): Catalogue {
  const blank = { ...catalogue.items.get('gem'), magic: true };
  return catalogueOf({ items: items.map((item) => ({ ...blank, ...item })) }, catalogue);
}
