import { z } from 'zod';
import type { Catalogue } from '../catalogue/catalogue.ts';
import { column, rowFor, tableReader, wordColumn } from './reader.ts';

export const TIERS = ['basic', 'expert'] as const;
export type Tier = (typeof TIERS)[number];

const levelRow = z.object({
  level: column.span,
  encounters: column.link,
  'unguarded-treasure': column.link,
  'magic-items': wordColumn(TIERS),
});

export const dungeonLevelsTable = tableReader('dungeon-levels', levelRow);

/** The ids of the tables in force at a depth, and which odds its magic items have. */
export function tablesAt(catalogue: Catalogue, depth: number): z.infer<typeof levelRow> {
  return rowFor(dungeonLevelsTable.rows(catalogue), (row) => row.level, depth);
}
