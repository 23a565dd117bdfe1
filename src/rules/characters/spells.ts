import type { Catalogue } from '../catalogue/catalogue.ts';
import type { CharacterClass, ClassLevel } from '../catalogue/character-class.ts';
import type { Spell } from '../catalogue/spell.ts';
import type { Character, Memorised } from '../creature.ts';
import { pick } from '../dice/stream.ts';
import { classLevel, featuresOf, levelOf } from './class-level.ts';
import type { Maker } from './maker.ts';
import { preferring } from './preferring.ts';

/** The spells on a class's list for which it has slots at this level. */
function castable(catalogue: Catalogue, { features: { casts }, spellSlots }: ClassLevel): Spell[] {
  if (!casts) return [];
  return catalogue.spells.all.filter(({ classes, level }) => classes.includes(casts.list) && spellSlots[level - 1]);
}

/** What a new character of this class may choose for their book, if it keeps one. Their only spell must not need a referee. */
export function startingSpells(catalogue: Catalogue, characterClass: CharacterClass): Spell[] {
  const first = levelOf(characterClass, 1);
  return first.features.casts?.magic === 'arcane'
    ? castable(catalogue, first).filter(({ rules }) => !rules?.referee || rules.does)
    : [];
}

/** What they may prepare: the book for an arcane caster and the whole list for a divine one, up to the levels they cast. */
export function spellList(catalogue: Catalogue, character: Character): Spell[] {
  const row = classLevel(catalogue, character);
  if (row.features.casts?.magic !== 'arcane') return castable(catalogue, row);
  return character.spellBook.map((id) => catalogue.spells.get(id)).filter(({ level }) => row.spellSlots[level - 1]);
}

/** Those of `spells` that there are slots for, the oldest having first claim. */
export function withinSlots(catalogue: Catalogue, character: Character, spells: readonly Memorised[]): Memorised[] {
  const free = [...classLevel(catalogue, character).spellSlots];
  return spells.filter(({ spell }) => {
    const index = catalogue.spells.get(spell).level - 1;
    const left = free[index] ?? 0;
    free[index] = left - 1;
    return left > 0;
  });
}

/** The spell level of each slot that `ids` leave empty. */
export function emptySlots(catalogue: Catalogue, character: Character, ids: readonly string[]): number[] {
  return classLevel(catalogue, character).spellSlots.flatMap((slots, index) => {
    const taken = ids.filter((id) => catalogue.spells.get(id).level === index + 1).length;
    return Array.from({ length: slots - taken }, () => index + 1);
  });
}

/** A spell chosen by the dice should do something in a dungeon, even with no referee to ask. */
export const OF_USE: ((spell: Spell) => boolean)[] = [
  ({ rules }) => !rules?.referee,
  ({ rules }) => rules !== undefined,
  ({ rules }) => !rules?.flavour,
];

/** Rolls new spells into an arcane caster's book until it holds one for each slot, and gives their ids. */
export function growSpellBook({ catalogue, stream }: Maker, character: Character): string[] {
  if (featuresOf(catalogue, character).casts?.magic !== 'arcane') return [];
  const { spellBook } = character;
  const knownBefore = spellBook.length;
  const list = castable(catalogue, classLevel(catalogue, character));
  for (const level of emptySlots(catalogue, character, spellBook)) {
    const unknown = list.filter((spell) => spell.level === level && !spellBook.includes(spell.id));
    if (unknown.length > 0) spellBook.push(pick(stream, preferring(unknown, ...OF_USE)).id);
  }
  return spellBook.slice(knownBefore);
}

function heals({ rules }: Spell): boolean {
  return [rules?.does].flat().some((usage) => (usage as { aim?: unknown } | undefined)?.aim === 'patient');
}

/** Rolls a spell for each slot with none prepared, healing first and avoiding repeats. Nothing is memorised by this. */
export function fillSlots({ catalogue, stream }: Maker, character: Character): void {
  const { prepared } = character;
  const list = spellList(catalogue, character);
  const isNew = ({ id }: Spell): boolean => !prepared.some(({ spell }) => spell === id);
  const chosen = prepared.map(({ spell }) => spell);
  for (const level of emptySlots(catalogue, character, chosen)) {
    const options = list.filter((spell) => spell.level === level);
    if (options.length > 0) prepared.push({ spell: pick(stream, preferring(options, ...OF_USE, isNew, heals)).id });
  }
}

export function memorisePrepared(character: Character): void {
  character.memorised = character.prepared.map((spell) => ({ ...spell }));
}
