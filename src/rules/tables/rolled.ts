import { z } from 'zod';
import { roll } from '../dice/roll.ts';
import type { Stream } from '../dice/stream.ts';
import { column, type RowProblem, rowFor, type Span, type TableReader, tableReader } from './reader.ts';

/** The largest die that a table is rolled with, and the most creatures or items that one row may give. */
const TABLE_LIMIT = 1000;

/** The faces of a die that give a row: `7`, `3–5` or `96–00`. */
export const faces = column.span
  .transform(({ from, to }) => ({ from: from || 100, to: to || 100 }))
  .refine(
    ({ from, to }) => from >= 1 && from <= to && to <= TABLE_LIMIT,
    'expected die results from 1 to 1,000, such as 7 or 3–5',
  );

export const rollOf = (row: { roll: Span }): Span => row.roll;

/** Read downwards, the spans must give each result of the die once. */
export function faceProblems(spans: readonly (Span | undefined)[]): RowProblem[] {
  const problems: RowProblem[] = [];
  let next = 1;
  for (const [index, span] of spans.entries()) {
    if (!span) continue;
    if (span.from > next) problems.push({ index, message: `No row is for a roll of ${next}.` });
    if (span.from < next) problems.push({ index, message: `An earlier row already reaches ${span.from}.` });
    next = Math.max(next, span.to + 1);
  }
  return next > 1 ? problems : [{ index: 0, message: 'The table has no row to roll.' }];
}

/** Reads a table that is rolled with one die, whose column may be headed `Roll`, `d20`, `1d6` or `d%`. */
export function rolledTableReader<Row extends { roll: Span }>(name: string, row: z.ZodType<Row>): TableReader<Row> {
  const renamed = (cells: Record<string, unknown>): unknown =>
    Object.fromEntries(Object.entries(cells).map(([key, cell]) => [/^1?d\d*$/.test(key) ? 'roll' : key, cell]));
  const anyHeading = z.record(z.string(), z.unknown()).transform(renamed).pipe(row);
  return tableReader(name, anyHeading, (rows) => faceProblems(rows.map(rollOf)));
}

const NO_FACES: Span = { from: 0, to: 0 };

/** Rolls one die, with as many sides as the table's highest result. A row with no span never comes up. */
export function rollRow<Row>(stream: Stream, rows: readonly Row[], spanOf: (row: Row) => Span | undefined): Row {
  const facesOf = (row: Row): Span => spanOf(row) ?? NO_FACES;
  let sides = 0;
  for (const row of rows) sides = Math.max(sides, facesOf(row).to);
  return rowFor(rows, facesOf, stream.die(sides));
}

/** What dice come to when every die shows its lowest face, and its highest. */
export function extremes(dice: string): Span {
  return { from: roll(dice, { die: () => 1 }), to: roll(dice, { die: (sides) => sides }) };
}

export function isCountable(dice: string): boolean {
  return extremes(dice).to <= TABLE_LIMIT;
}
