import { checkRules } from '../../crawl/vocabulary/check.ts';
import { type Catalogue, catalogueOf } from '../../rules/catalogue/catalogue.ts';
import { CHARACTER_TABLE_READERS } from '../../rules/characters/tables.ts';
import { TABLE_READERS } from '../../rules/tables/index.ts';
import { didYouMean, problemAt } from '../fault.ts';
import { KINDS, SINGULAR } from '../kinds.ts';
import { contentOf, type Draft } from './draft.ts';
import type { Reading } from './reading.ts';
import { gridsOf } from './table.ts';

/** The drafts that hold together with each other and with `base`. An entry that needs a dropped one is dropped too. */
export function verified(drafts: Draft[], flawed: Reading[], base?: Catalogue): Draft[] {
  const catalogue = catalogueOf(contentOf(drafts), base);
  const dropped = new Set(flawed.map(({ source }) => source.id));
  for (const reading of flawed) check(reading, catalogue, dropped);
  let tried = drafts;
  let sound = drafts.filter(({ reading }) => check(reading, catalogue, dropped));
  while (sound.length < tried.length) {
    const rest = catalogueOf(contentOf(sound), base);
    const known = new Set([...dropped, ...drafts.map(({ entry }) => entry.id)]);
    tried = sound;
    sound = tried.filter(({ reading }) => check(reading, rest, known));
  }
  return sound;
}

/** Whether an entry is sound. `written` are ids that exist, though they may be missing from the catalogue. */
function check(reading: Reading, catalogue: Catalogue, written: ReadonlySet<string>): boolean {
  const before = reading.faults.errorCount;
  checkReferences(reading, catalogue, written);
  checkBlocks(reading, catalogue);
  if (reading.source.kind === 'tables') checkRows(reading, catalogue);
  return reading.faults.errorCount === before;
}

function checkReferences({ references, faults }: Reading, catalogue: Catalogue, written: ReadonlySet<string>): void {
  for (const { id, kind, line } of references) {
    const shelves = (kind ? [kind] : KINDS).map((one) => catalogue[one]);
    if (shelves.some((shelf) => shelf.find(id))) continue;
    const noun = kind ? SINGULAR[kind] : 'entry';
    if (written.has(id)) {
      faults.error(line, `The ${noun} “${id}” has faults of its own.`, 'Mend those first.');
    } else {
      const ids = shelves.flatMap((shelf) => shelf.all.map((entry) => entry.id));
      faults.error(line, `There is no ${noun} “${id}”.`, didYouMean(id, ids));
    }
  }
}

function checkBlocks({ blocks, faults }: Reading, catalogue: Catalogue): void {
  for (const { rules, lineOf } of blocks) {
    for (const { path, message } of checkRules(rules, catalogue)) faults.error(lineOf(path), problemAt(path, message));
  }
}

/** A table that a rule reads must have the columns that the rule expects, and rows that fit together. */
function checkRows({ source: { id, section }, faults }: Reading, catalogue: Catalogue): void {
  const lines = gridsOf(section)[0]?.rows.map(({ line }) => line) ?? [];
  const table = catalogue.tables.find(id);
  if (!table) return;
  for (const reader of [...TABLE_READERS, ...CHARACTER_TABLE_READERS].filter((one) => one.reads(id))) {
    for (const [index, row] of table.rows.entries()) {
      for (const { path, message } of reader.row.safeParse(row).error?.issues ?? []) {
        const absent = typeof path[0] === 'string' && !(path[0] in row);
        if (!absent) faults.error(lines[index] ?? section.line, problemAt(path, message));
        else if (index === 0) faults.error(section.line, `The table has no column “${String(path[0])}”.`);
      }
    }
    for (const { index, message } of reader.problems(table)) faults.error(lines[index] ?? section.line, message);
  }
}
