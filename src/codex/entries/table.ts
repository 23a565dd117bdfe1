import type { Table, TableCell } from '../../rules/catalogue/table.ts';
import { toId } from '../../rules/names.ts';
import { blocksOf, flatten, type Grid, type Phrase, type Section } from '../document.ts';
import { NAMING_FIELDS, type Reading, specFor } from './reading.ts';
import { linkedId } from './references.ts';

export function gridsOf(section: Section): Grid[] {
  return flatten(section).flatMap((inner) => blocksOf(inner, 'table'));
}

export function readTable(reading: Reading): Table | undefined {
  const { section, faults } = reading;
  const [grid, second] = gridsOf(section);
  if (!grid) {
    faults.error(section.line, `${section.title} has no table.`, 'Add a Markdown table with a row of headings.');
    return undefined;
  }
  if (second) faults.error(second.line, 'An entry holds one table.', 'Move this one to an entry of its own.');
  const keys = grid.columns.map(toId);
  const repeated = grid.columns.find((column, index) => keys.indexOf(toId(column)) !== index);
  if (repeated !== undefined) faults.error(grid.line, `Two columns are headed “${repeated}”.`, 'Rename one.');

  const cellOf = ({ text, links }: Phrase, line: number): TableCell => {
    const ids = links.flatMap((link) => linkedId(link) ?? []);
    for (const id of ids) reading.references.push({ id, line });
    return { text, ids };
  };
  const written = blocksOf(section, 'field').filter((one) => specFor(one, NAMING_FIELDS));
  return {
    ...reading.entry(reading.fields(NAMING_FIELDS, [], written).aliases, [grid, ...written]),
    columns: grid.columns,
    rows: grid.rows.map(({ line, cells }) =>
      Object.fromEntries(cells.map((cell, at) => [keys[at], cellOf(cell, line)])),
    ),
  };
}
