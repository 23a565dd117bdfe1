import { z } from 'zod';
import { TIERS, type Tier } from './dungeon-levels.ts';
import { column, optionalColumn, type RowProblem, type Span, tableReader } from './reader.ts';
import { faceProblems, faces, rolledTableReader } from './rolled.ts';

/** `scroll` takes in maps, `wand` takes in rods and staves, and `weapon` is every weapon but a sword. */
export const MAGIC_ITEM_TYPES = [
  'armour',
  'miscellaneous',
  'potion',
  'ring',
  'wand',
  'scroll',
  'sword',
  'weapon',
] as const;
export type MagicItemType = (typeof MAGIC_ITEM_TYPES)[number];

export function tableOfType(type: MagicItemType): string {
  return `magic-item-${type}`;
}

/** The types whose tables are among these ids. */
export function typesLinked(ids: readonly string[]): MagicItemType[] {
  return MAGIC_ITEM_TYPES.filter((type) => ids.includes(tableOfType(type)));
}

/** Each tier has its own die, and some rows belong to only one of them. */
const tiers = { basic: optionalColumn(faces), expert: optionalColumn(faces) };

function tierProblems(rows: { [tier in Tier]?: Span | undefined }[]): RowProblem[] {
  return TIERS.flatMap((tier) => faceProblems(rows.map((row) => row[tier])));
}

export const MAGIC_ITEMS = 'magic-items';

export const magicItemTypesTable = tableReader(
  MAGIC_ITEMS,
  z.object({
    ...tiers,
    type: column.ids
      .transform((ids) => typesLinked(ids)[0])
      .pipe(z.enum(MAGIC_ITEM_TYPES, 'expected a link to the table of one type of magic item')),
  }),
  tierProblems,
);

/** `number` and `charges` overrule the item's own figures. */
export const magicItemTable = tableReader(
  'magic-item',
  z.object({
    ...tiers,
    item: column.ids.refine((ids) => ids.length > 0, 'expected a link to an item'),
    number: optionalColumn(column.dice),
    charges: optionalColumn(column.dice),
  }),
  tierProblems,
);

export const magicArmourTable = rolledTableReader('magic-armour-type', z.object({ roll: faces, armour: column.link }));

export const storedSpellsTable = tableReader(
  'stored-spells',
  z.object({ item: column.link, spells: column.dice, divine: column.number }),
);

export const storedSpellLevelTable = tableReader(
  'stored-spell-level',
  z.object({ ...tiers, arcane: column.number, divine: column.number }),
  tierProblems,
);
