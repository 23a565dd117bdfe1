import { z } from 'zod';
import { featuresSchema } from '../catalogue/character-class.ts';
import { column, type TableReader, tableReader, wordColumn } from '../tables/reader.ts';

const LITERACIES = ['illiterate', 'basic', 'literate'] as const;
export type Literacy = (typeof LITERACIES)[number];

export const abilityModifiersTable = tableReader(
  'ability-modifiers',
  z.object({
    score: column.span,
    melee: column.number,
    'open-doors': column.number,
    'extra-languages': column.number,
    literacy: wordColumn(LITERACIES),
    'magic-saves': column.number,
    ac: column.number,
    missile: column.number,
    initiative: column.number,
    'hit-points': column.number,
    reaction: column.number,
    retainers: column.number,
    loyalty: column.number,
  }),
);

export const primeRequisiteTable = tableReader('prime-requisite', z.object({ score: column.span, xp: column.number }));

export const languagesTable = tableReader('languages', z.object({ language: column.text }));

export const namesTable = tableReader('names', z.object({ name: column.text, gender: column.text.optional() }));

export const basicEncumbranceTable = tableReader(
  'basic-encumbrance',
  z.object({ 'armour-class': column.span, 'without-treasure': column.number, 'with-treasure': column.number }),
);

export const detailedEncumbranceTable = tableReader(
  'detailed-encumbrance',
  z.object({ load: column.span, speed: column.number }),
);

export const startingKitTable = tableReader(
  'starting-kit',
  z.object({
    item: column.link,
    priority: wordColumn(['essential', 'extra']),
    for: column.text.pipe(z.enum(['Everyone', ...featuresSchema.keyof().options])),
  }),
);

export const npcPartiesTable = tableReader(
  'npc-parties',
  z.object({ class: column.link, basic: column.dice, expert: column.dice }),
);

export const CHARACTER_TABLE_READERS: readonly TableReader<unknown>[] = [
  abilityModifiersTable,
  primeRequisiteTable,
  languagesTable,
  namesTable,
  basicEncumbranceTable,
  detailedEncumbranceTable,
  startingKitTable,
  npcPartiesTable,
];
