import { z } from 'zod';
import { COINS, type Coin } from '../belongings.ts';
import { cellSchema, type TableCell } from '../catalogue/table.ts';
import { MAGIC_ITEM_TYPES, MAGIC_ITEMS, type MagicItemType, typesLinked } from './magic-items.ts';
import { column, tableReader, wordColumn } from './reader.ts';
import { faces, isCountable, rolledTableReader } from './rolled.ts';

/** What one line of a treasure table counts. */
export type Find = { coin: Coin } | { item: string } | { magic: readonly MagicItemType[] };

/** A link to the table of all magic items means every type but those linked after it. */
function toFind({ text, ids }: TableCell, context: z.RefinementCtx): Find {
  const coin = COINS.find((one) => one === text.toLowerCase());
  if (coin) return { coin };
  const linked = typesLinked(ids);
  const magic = ids[0] === MAGIC_ITEMS ? MAGIC_ITEM_TYPES.filter((type) => !linked.includes(type)) : linked;
  if (magic.length > 0) return { magic };
  if (ids[0] && ids.length === 1) return { item: ids[0] };
  context.addIssue('expected a coin such as gp, or a link to an item or a table of magic items');
  return z.NEVER;
}

/** A percentage, `Always`, or `plus` for a line that comes with the one above. */
const chance = column.text
  .pipe(z.string().regex(/^(\d+ ?%|always|plus)$/i, 'expected a percentage, “Always” or “plus”'))
  .transform((cell) => (/^plus/i.test(cell) ? 'plus' : /^always/i.test(cell) ? 100 : Number.parseInt(cell, 10)));

const treasureLine = z
  .object({ chance, amount: column.dice, treasure: cellSchema.transform(toFind) })
  .refine(({ amount, treasure }) => 'coin' in treasure || isCountable(amount), {
    path: ['amount'],
    error: 'a line gives at most 1,000 items',
    when: ({ issues }) => issues.length === 0,
  });
export type TreasureLine = z.infer<typeof treasureLine>;

export const treasureTypeTable = tableReader('treasure-type', treasureLine);
export const unguardedTreasureTable = tableReader('unguarded-treasure', treasureLine);

export function tableOfLetter(letter: string): string {
  return `treasure-type-${letter.toLowerCase()}`;
}

const HOLDERS = ['lair', 'individual', 'group'] as const;
export type Holder = (typeof HOLDERS)[number];

export const treasureTypesTable = tableReader(
  'treasure-types',
  z.object({ type: column.link, 'held-by': wordColumn(HOLDERS) }),
);

export const gemValuesTable = rolledTableReader('gem-values', z.object({ roll: faces, gp: column.number }));
export const jewelleryValuesTable = tableReader('jewellery-values', z.object({ gp: column.dice }));
