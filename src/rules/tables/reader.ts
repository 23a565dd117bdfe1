import { z } from 'zod';
import type { Catalogue } from '../catalogue/catalogue.ts';
import { cellSchema, type Table, type TableCell } from '../catalogue/table.ts';
import { diceSchema } from '../dice/notation.ts';

/** Something wrong with how a table's rows fit together, and the index of the row where it shows. */
export interface RowProblem {
  index: number;
  message: string;
}

/** Gives a Markdown table's columns their meaning. */
export interface TableReader<Row> {
  /** Whether a table with this id is one that it reads. */
  reads(id: string): boolean;
  row: z.ZodType<Row>;
  /** The typed rows of its table, or of another table in the same layout. Each table is parsed once. */
  rows(catalogue: Catalogue, id?: string): readonly Row[];
  /** What no single row shows, such as a die result that none has. Nothing while any row is itself faulty. */
  problems(table: Table): RowProblem[];
}

/** Reads the table `name`, and any whose id starts with `name-`. */
export function tableReader<Row>(
  name: string,
  row: z.ZodType<Row>,
  problemsOf?: (rows: Row[]) => RowProblem[],
): TableReader<Row> {
  const parsed = new WeakMap<Table, Row[]>();
  return {
    reads: (id) => id === name || id.startsWith(`${name}-`),
    row,
    rows(catalogue, id = name) {
      const table = catalogue.tables.get(id);
      let rows = parsed.get(table);
      if (!rows) {
        rows = table.rows.map((cells) => row.parse(cells));
        parsed.set(table, rows);
      }
      return rows;
    },
    problems(table) {
      const rows = z.array(row).safeParse(table.rows).data;
      return rows && problemsOf ? problemsOf(rows) : [];
    },
  };
}

/** A run of die results or levels, both ends included. */
export interface Span {
  from: number;
  to: number;
}

function toSpan(text: string): Span {
  const [first = Number.NaN, last = first] = (text.match(/\d+/g) ?? []).map(Number);
  if (/less|up to/i.test(text)) return { from: Number.NEGATIVE_INFINITY, to: last };
  return { from: first, to: /more|\+$/i.test(text) ? Number.POSITIVE_INFINITY : last };
}

const text = cellSchema.transform((cell) => cell.text);

/** The kinds of column that tables have in common. */
export const column = {
  text,
  ids: cellSchema.transform((cell) => cell.ids),
  /** The id of the one entry that the cell links to. */
  link: cellSchema
    .transform((cell) => cell.ids)
    .pipe(z.tuple([z.string()], 'expected one link'))
    .transform(([id]) => id),
  dice: cellSchema.transform((cell): string | number => cell.text).pipe(diceSchema),
  /** `1,100`, `+2`, `−1` or `10%`. */
  number: text
    .transform((cell) => Number(cell.replace(/[,%]/g, '').replace(/[−–]/, '-')))
    .pipe(z.number('expected a number')),
  /** `7`, `3–5`, `2 or less`, `12 or more` or `8+`. */
  span: text.pipe(z.string().regex(/\d/, 'expected a number or a run such as 3–5')).transform(toSpan),
};

/** A column that a table may leave out, or a row may leave blank or fill with a dash. */
export function optionalColumn<Value>(filled: z.ZodType<Value, TableCell>): z.ZodType<Value | undefined> {
  return cellSchema
    .transform((cell) => (/^[-–—]?$/.test(cell.text) ? undefined : cell))
    .pipe(filled.optional())
    .optional();
}

/** The row whose span holds `value`. */
export function rowFor<Row>(rows: readonly Row[], spanOf: (row: Row) => Span, value: number): Row {
  for (const row of rows) {
    const { from, to } = spanOf(row);
    if (value >= from && value <= to) return row;
  }
  throw new RangeError(`The table has no row for ${value}.`);
}

/** Some text that must be one of these words, in any letter case. */
export function wordColumn<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  return text.transform((cell) => cell.toLowerCase().replace(/\s+/g, '-')).pipe(z.enum(words));
}
