import { z } from 'zod';
import type { Catalogue } from '../catalogue/catalogue.ts';
import type { HitDice } from '../catalogue/monster.ts';
import { column, rowFor, tableReader } from './reader.ts';

/** A number is what 2d6 must reach. */
export type TurningNeed = number | 'turned' | 'destroyed' | 'impossible';

const need = column.text
  .pipe(z.string().regex(/^(\d+|[td]|[-–—]?)$/i, 'expected a number, T, D or a dash'))
  .transform((cell): TurningNeed => {
    if (/\d/.test(cell)) return Number(cell);
    if (/t/i.test(cell)) return 'turned';
    return /d/i.test(cell) ? 'destroyed' : 'impossible';
  });

export const turningTable = tableReader(
  'turning-undead',
  z.object({
    level: column.span,
    1: need,
    2: need,
    '2-special': need,
    3: need,
    4: need,
    5: need,
    6: need,
    '7-9': need,
  }),
);

const COLUMN_BY_HIT_DICE = [1, 1, 2, 3, 4, 5, 6, '7-9', '7-9', '7-9'] as const;

/** Bonus hit points make no difference, and undead past the table's last column cannot be turned. */
export function turningNeed(catalogue: Catalogue, clericLevel: number, { count, asterisks }: HitDice): TurningNeed {
  const heading = count === 2 && asterisks > 0 ? '2-special' : COLUMN_BY_HIT_DICE[count];
  if (heading === undefined) return 'impossible';
  return rowFor(turningTable.rows(catalogue), (row) => row.level, clericLevel)[heading];
}
