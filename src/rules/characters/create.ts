import type { Catalogue } from '../catalogue/catalogue.ts';
import type { CharacterClass } from '../catalogue/character-class.ts';
import { ALIGNMENTS, type Alignment, SCORES, type Scores } from '../catalogue/entry.ts';
import type { Character } from '../creature.ts';
import { roll } from '../dice/roll.ts';
import { pick, type Stream } from '../dice/stream.ts';
import { fold } from '../names.ts';
import { levelOf } from './class-level.ts';
import { rollHitPoints } from './hit-points.ts';
import type { Maker } from './maker.ts';
import { outfit } from './outfit.ts';
import { preferring } from './preferring.ts';
import { bestTrade, meetsRequirements, modifiers, xpBonusPercent } from './scores.ts';
import { fillSlots, growSpellBook, memorisePrepared, startingSpells } from './spells.ts';
import { languagesTable, namesTable } from './tables.ts';

const STARTING_GOLD = '3d6 × 10';

/** What a player decides. Whatever is left out is rolled. */
export interface Choices {
  id: string;
  name: string;
  classId: string;
  /** After any trade. Those below the class's requirements are raised to meet them. */
  scores: Scores;
  alignment?: Alignment | undefined;
  /** One of `startingSpells`, for a class that keeps a spell book. */
  spell?: string | undefined;
}

export function createCharacter(maker: Maker, choices: Choices): Character {
  const { catalogue, stream } = maker;
  const { id, name, classId } = choices;
  const characterClass = catalogue.classes.get(classId);
  const scores = { ...choices.scores };
  for (const score of SCORES) scores[score] = Math.max(scores[score], characterClass.requirements[score] ?? 0);
  const { hitPoints, extraLanguages } = modifiers(catalogue, scores);
  const hp = rollHitPoints(levelOf(characterClass, 1).hitDice, () => rollFirstHitDie(maker, characterClass), hitPoints);
  const character: Character = {
    kind: 'character',
    id,
    name,
    hp,
    maxHp: hp,
    classId,
    level: 1,
    xp: 0,
    scores,
    alignment: choices.alignment ?? pick(stream, ALIGNMENTS),
    languages: rollLanguages(maker, characterClass, extraLanguages),
    items: [],
    purse: 0,
    loot: {},
    spellBook: chosenSpells(catalogue, characterClass, choices.spell),
    prepared: [],
    memorised: [],
  };
  outfit(catalogue, character, roll(STARTING_GOLD, stream));
  growSpellBook(maker, character);
  fillSlots(maker, character);
  memorisePrepared(character);
  return character;
}

/** A name that is not `taken`, while there are any such. */
export function rollName(catalogue: Catalogue, stream: Stream, taken: readonly string[] = []): string {
  const names = namesTable.rows(catalogue).map(({ name }) => name);
  const folded = new Set(taken.map(fold));
  const rolled = pick(stream, names);
  return folded.has(fold(rolled))
    ? pick(
        stream,
        preferring(names, (name) => !folded.has(fold(name))),
      )
    : rolled;
}

/** A class that the scores allow: if possible one that they suit, and of those one that is not `taken`. */
export function rollClass({ catalogue, stream }: Maker, scores: Scores, taken: readonly string[]): CharacterClass {
  const suited = (one: CharacterClass): boolean =>
    xpBonusPercent(catalogue, { classId: one.id, level: 1, scores: bestTrade(one, scores) }) >= 0;
  const allowed = (one: CharacterClass): boolean => meetsRequirements(one, scores);
  return pick(
    stream,
    preferring(catalogue.classes.all, allowed, suited, ({ id }) => !taken.includes(id)),
  );
}

const REROLLED_UP_TO = 2;

function rollFirstHitDie({ ruleset, stream }: Maker, { hitDie }: CharacterClass): number {
  const rerolls = ruleset.hp_reroll_at_first_level && hitDie > REROLLED_UP_TO;
  let die = stream.die(hitDie);
  while (rerolls && die <= REROLLED_UP_TO) die = stream.die(hitDie);
  return die;
}

/** The alignment tongue is not listed: it follows the character's alignment. */
function rollLanguages({ catalogue, stream }: Maker, characterClass: CharacterClass, extra: number): string[] {
  const languages = [...characterClass.languages];
  const isNew = (language: string): boolean => !languages.some((known) => fold(known) === fold(language));
  const spoken = languagesTable.rows(catalogue).map(({ language }) => language);
  for (let learned = 0; learned < extra && spoken.some(isNew); learned++) {
    languages.push(pick(stream, spoken.filter(isNew)));
  }
  return languages;
}

function chosenSpells(catalogue: Catalogue, characterClass: CharacterClass, spell: string | undefined): string[] {
  const options = startingSpells(catalogue, characterClass);
  if (spell === undefined || options.length === 0) return [];
  if (options.some(({ id }) => id === spell)) return [spell];
  throw new RangeError(`${characterClass.name} cannot start with the spell “${spell}”.`);
}
