import { z } from 'zod';
import { featuresSchema } from '../catalogue/character-class.ts';
import { column, type TableReader, tableReader } from '../tables/reader.ts';

const word = column.text.transform((text) => text.toLowerCase());
const link = column.ids.pipe(z.tuple([z.string()], 'expected one link')).transform(([id]) => id);

const literacySchema = z.enum(['illiterate', 'basic', 'literate']);
export type Literacy = z.infer<typeof literacySchema>;

export const abilityModifiersTable = tableReader(
  'ability-modifiers',
  z.object({
    score: column.span,
    melee: column.number,
    'open-doors': column.number,
    'extra-languages': column.number,
    literacy: word.pipe(literacySchema),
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

export const namesTable = tableReader('names', z.object({ name: column.text }));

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
    item: link,
    priority: word.pipe(z.enum(['essential', 'extra'])),
    for: column.text.pipe(z.enum(['Everyone', ...featuresSchema.keyof().options])),
  }),
);

export const npcPartiesTable = tableReader(
  'npc-parties',
  z.object({ class: link, basic: column.dice, expert: column.dice }),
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
