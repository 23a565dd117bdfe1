import { catalogueOf } from '../../../src/rules/catalogue/catalogue.ts';
import type { Table } from '../../../src/rules/catalogue/table.ts';
import { toId } from '../../../src/rules/names.ts';
import { catalogue } from '../../support/catalogue.ts';

/** An author's table. A cell links to each id in its square brackets. */
export function tableOf(id: string, columns: string[], ...rows: string[][]): Table {
  const cell = (text = '') => ({ text, ids: text.match(/(?<=\[)[^\]]+/g) ?? [] });
  const cells = rows.map((row) => Object.fromEntries(columns.map((heading, at) => [toId(heading), cell(row[at])])));
  return { id, name: id, aliases: [], description: '', abilities: [], columns, rows: cells };
}

export function catalogueWith(table: Table) {
  return catalogueOf({ tables: [table] }, catalogue);
}
