import type { Aim, Step, Trait, Vocabulary } from '../play.ts';
import * as core from './core/index.ts';
import * as dungeonMagic from './dungeon-magic/index.ts';
import * as enchantments from './enchantments/index.ts';
import * as items from './items/index.ts';
import * as monsters from './monsters/index.ts';

const WORDS = [core, monsters, enchantments, dungeonMagic, items].flatMap((area) =>
  Object.values<Trait | Step | Aim>(area),
);

function byName<Word extends { name: string }>(words: Word[]): Map<string, Word> {
  const twice = words.find(({ name }, index) => words.findIndex((word) => word.name === name) < index);
  if (twice) throw new Error(`“${twice.name}” is defined twice.`);
  return new Map(words.map((word) => [word.name, word]));
}

/** Everything that a `rules` block can say. */
export const VOCABULARY: Vocabulary = {
  traits: byName(WORDS.filter((word) => word.word === 'trait')),
  steps: byName(WORDS.filter((word) => word.word === 'step')),
  aims: byName(WORDS.filter((word) => word.word === 'aim')),
};
