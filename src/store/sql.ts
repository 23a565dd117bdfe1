import type { SqlQuery, SqlResultSet } from '@prisma/driver-adapter-utils';
import { z } from 'zod';
import { Prisma } from './generated/sqlite/client.ts';

/** A statement for Prisma's driver adapter. Values are bound as parameters, and `Prisma.sql` fragments are spliced in. */
export function sql(text: TemplateStringsArray, ...parts: (string | number | null | Prisma.Sql)[]): SqlQuery {
  const { text: sql, values } = Prisma.sql(text, ...parts);
  return { sql, args: values, argTypes: values.map(() => ({ scalarType: 'unknown', arity: 'scalar' })) };
}

export function parseRows<T>(row: z.ZodType<T>, { columnNames, rows }: SqlResultSet): T[] {
  return rows.map((cells) => row.parse(Object.fromEntries(columnNames.map((name, column) => [name, cells[column]]))));
}

/** The adapter gives wide integers as text. */
export const integerColumn = z.coerce.number();
export const booleanColumn = integerColumn.transform(Boolean);
