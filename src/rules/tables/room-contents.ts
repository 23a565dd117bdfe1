import { z } from 'zod';
import { column, tableReader, wordColumn } from './reader.ts';
import { faces, rolledRow } from './rolled.ts';

const inSix = column.text
  .pipe(z.string().regex(/^([0-6][ -]in[ -]6|none)$/i, 'expected a chance such as 2 in 6, or None'))
  .transform((cell) => Number.parseInt(cell, 10) || 0);

export const roomContentsTable = tableReader(
  'room-contents',
  rolledRow(z.object({ roll: faces, contents: wordColumn(['empty', 'monster', 'special', 'trap']), treasure: inSix })),
);
