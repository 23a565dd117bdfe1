import { z } from 'zod';
import { column, wordColumn } from './reader.ts';
import { faces, rolledTableReader } from './rolled.ts';

const inSix = column.text
  .pipe(z.string().regex(/^([0-6][ -]in[ -]6|none)$/i, 'expected a chance such as 2 in 6, or None'))
  .transform((cell) => Number.parseInt(cell, 10) || 0);

export const roomContentsTable = rolledTableReader(
  'room-contents',
  z.object({ roll: faces, contents: wordColumn(['empty', 'monster', 'special', 'trap']), treasure: inSix }),
);
