import { z } from 'zod';
import type { Stack } from '../belongings.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import { scoreSchema } from '../catalogue/entry.ts';
import type { Character, Memorised, Monster } from '../creature.ts';
import { levelOf } from './class-level.ts';
import { equip } from './gear.ts';
import { SCORE_RANGE } from './scores.ts';

const LONGEST_LIST = 100;

type Ids = Record<'characterClass' | 'spell' | 'item', z.ZodType<string>>;

/** Lets content write a bare id for an object that has nothing else to say. */
function listOf<Shape extends z.ZodType>(key: string, shape: Shape) {
  const member = z.preprocess((written) => (typeof written === 'string' ? { [key]: written } : written), shape);
  return z.array(member).max(LONGEST_LIST).default([]);
}

/** What a stat block must add to a monster's name, alignment and hit points to describe someone with a class. */
export function recordSchema({ characterClass, spell, item }: Ids) {
  const spells = z.array(spell).max(LONGEST_LIST);
  const belonging = z.strictObject({
    item,
    count: z.int().positive().max(1000).default(1),
    base: item.optional(),
    charges: z.int().min(0).optional(),
    spells: spells.optional(),
    powers: z.array(item).max(LONGEST_LIST).optional(),
  });
  return z.strictObject({
    class: characterClass,
    level: z.int().positive(),
    scores: z.record(scoreSchema, z.int().min(SCORE_RANGE.least).max(SCORE_RANGE.most)),
    languages: z.array(z.string().max(40)).max(LONGEST_LIST).optional(),
    spells: listOf('spell', z.strictObject({ spell, reversed: z.literal(true).optional() })),
    book: spells.default([]),
    equipped: listOf('item', belonging),
    carries: listOf('item', belonging),
    forHire: z.boolean().default(false),
  });
}
export type CharacterRecord = z.infer<ReturnType<typeof recordSchema>>;

/** A character as their stat block writes them, with nothing that goes without saying. */
export function recordOf(catalogue: Catalogue, character: Character, forHire: boolean): Record<string, unknown> {
  const belonging = ({ item, count, base, charges, spells, powers }: Stack): unknown => {
    const details = {
      count: count > 1 ? count : undefined,
      base: catalogue.items.get(item).bases.length > 1 ? base : undefined,
      ...{ charges, spells, powers },
    };
    return Object.values(details).some((detail) => detail !== undefined) ? { item, ...details } : item;
  };
  const { classId, level, scores, languages, prepared, spellBook, items } = character;
  const lists = {
    languages,
    spells: prepared.map((slot: Memorised) => (slot.reversed ? slot : slot.spell)),
    book: spellBook,
    equipped: items.filter(({ equipped }) => equipped).map(belonging),
    carries: items.filter(({ equipped }) => !equipped).map(belonging),
  };
  return {
    ...{ class: classId, level, scores },
    ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0)),
    ...(forHire && { forHire }),
  };
}

function stackOf(catalogue: Catalogue, belonging: CharacterRecord['carries'][number]): Stack {
  const { bases, kind } = catalogue.items.get(belonging.item);
  const stack: Stack = structuredClone(belonging);
  stack.base ??= bases[0];
  if (stack.spells && kind !== 'scroll') stack.whenFull = [...stack.spells];
  return stack;
}

/** The person whom a spawned stat block stands for, rested and with all their spells. */
export function characterFrom(catalogue: Catalogue, monster: Monster, record: CharacterRecord): Character {
  const { id, name, hp, maxHp, alignment = 'neutral', template } = monster;
  const characterClass = catalogue.classes.get(record.class);
  const level = Math.min(record.level, characterClass.levels.length);
  const { scores, languages = characterClass.languages, spells, book } = structuredClone(record);
  const worn = record.equipped.map((belonging) => stackOf(catalogue, belonging));
  const character: Character = {
    kind: 'character',
    ...{ id, name, hp, maxHp, template, classId: characterClass.id, level, scores, alignment },
    xp: levelOf(characterClass, level).xp,
    languages: [...languages],
    items: [...worn, ...record.carries.map((belonging) => stackOf(catalogue, belonging))],
    purse: 0,
    loot: {},
    spellBook: book,
    prepared: spells,
    memorised: structuredClone(spells),
  };
  for (const stack of worn) equip(catalogue, character, stack);
  return character;
}
