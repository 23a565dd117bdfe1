import { stripVTControlCharacters } from 'node:util';
import type { Content } from '../rules/catalogue/catalogue.ts';
import type { Entry } from '../rules/catalogue/entry.ts';
import { fold } from '../rules/names.ts';
import { automationOf } from './automation.ts';
import { hitDiceText, wholeDice } from './figures.ts';
import type { Kind } from './kinds.ts';
import { alphabetical } from './search-filters.ts';

type Figure = string | number | null | undefined;

/** A column shows its figure and sorts by it, unless it has a `rank` to sort by. */
interface Column<Listed> {
  figure(entry: Listed): Figure;
  rank?(entry: Listed): number;
}

const figure = <Listed>(of: (entry: Listed) => Figure): Column<Listed> => ({ figure: of });

const COLUMNS: { [K in Kind]: Record<string, Column<Content[K][number]>> } = {
  monsters: {
    ac: figure(({ ac }) => ac),
    hd: {
      figure: ({ hitDice }) => hitDiceText(hitDice),
      rank: ({ hitDice }) => (wholeDice(hitDice) || hitDice.count / 2) + hitDice.modifier / 100,
    },
    thac0: figure(({ thac0 }) => thac0),
    morale: figure(({ morale }) => morale),
    xp: figure(({ xp }) => xp),
    categories: figure(({ categories }) => categories.join(', ')),
  },
  spells: {
    level: figure(({ level }) => level),
    school: figure(({ school }) => school),
    classes: figure(({ classes }) => classes.join(', ')),
  },
  items: {
    kind: figure(({ kind }) => kind),
    magic: figure(({ magic }) => (magic ? 'yes' : 'no')),
    cost: figure(({ cost }) => cost),
    weight: figure(({ weight }) => weight),
    damage: figure(({ damage }) => damage),
  },
  classes: {
    'hit die': { figure: ({ hitDie }) => `d${hitDie}`, rank: ({ hitDie }) => hitDie },
    'prime requisites': figure(({ primeRequisites }) => primeRequisites.join(', ').toUpperCase()),
    levels: figure(({ levels }) => levels.length),
  },
  tables: { rows: figure(({ rows }) => rows.length) },
};

const OTHER_NAMES: Record<string, string> = {
  hitdice: 'hd',
  class: 'classes',
  category: 'categories',
  armourclass: 'ac',
};

/** The columns in which one kind of entry is listed. */
export class Listing {
  readonly #columns: [string, Column<Entry>][];

  constructor(kind: Kind) {
    this.#columns = Object.entries<Column<Entry>>({
      name: figure(({ name }) => name),
      id: figure(({ id }) => id),
      ...COLUMNS[kind],
      automation: figure(automationOf),
    });
  }

  get headings(): string[] {
    return this.#columns.map(([heading]) => heading);
  }

  /** Orders entries by a column, with blanks last. */
  order(field: string, descending: boolean): ((a: Entry, b: Entry) => number) | undefined {
    const letters = (text: string): string => fold(text).replaceAll(' ', '');
    const wanted = [letters(field), OTHER_NAMES[letters(field)]];
    const [, column] = this.#columns.find(([heading]) => wanted.includes(letters(heading))) ?? [];
    if (!column) return undefined;
    const rank = column.rank ?? column.figure;
    return (first, second) => {
      const [a, b] = [rank(first) ?? '', rank(second) ?? ''];
      if (a === '' || b === '') return Number(a === '') - Number(b === '');
      const order = typeof a === 'number' && typeof b === 'number' ? a - b : alphabetical(String(a), String(b));
      return descending ? -order : order;
    };
  }

  table(entries: readonly Entry[]): string {
    const rows = [
      this.headings.map((heading) => heading.toUpperCase()),
      ...entries.map((entry) =>
        this.#columns.map(([, column]) => stripVTControlCharacters(String(column.figure(entry) ?? '')) || '-'),
      ),
    ];
    const widths = this.#columns.map((_, at) => rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0));
    const line = (row: string[]): string => row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join('  ');
    return rows.map((row) => line(row).trimEnd()).join('\n');
  }
}
