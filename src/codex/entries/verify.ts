import { checkRules } from '../../crawl/vocabulary.ts';
import { type Catalogue, catalogueOf } from '../../rules/catalogue/catalogue.ts';
import { CHARACTER_TABLE_READERS } from '../../rules/characters/tables.ts';
import { TABLE_READERS } from '../../rules/tables/index.ts';
import { didYouMean } from '../fault.ts';
import { KINDS, SINGULAR } from '../kinds.ts';
import { contentOf, type Draft } from './draft.ts';
import { problemAt, type Reading } from './reading.ts';
import { gridsOf } from './table.ts';

/** The drafts that hold together with each other and with `base`. An entry that needs a dropped one is dropped too. */
export function verified(drafts: Draft[], flawed: Reading[], base?: Catalogue): Draft[] {
  const catalogue = catalogueOf(contentOf(drafts), base);
  for (const reading of flawed) isSound(reading, catalogue, flawed);
  const sound: Draft[] = [];
  const dropped = [...flawed];
  for (const draft of drafts) {
    if (isSound(draft.reading, catalogue, flawed)) sound.push(draft);
    else dropped.push(draft.reading);
  }
  return sound.length === drafts.length ? sound : verified(sound, [], base);
}

function isSound(reading: Reading, catalogue: Catalogue, flawed: Reading[]): boolean {
  const before = reading.faults.errorCount;
  checkReferences(reading, catalogue, flawed);
  checkBlocks(reading, catalogue);
  if (reading.source.kind === 'tables') checkRows(reading, catalogue);
  return reading.faults.errorCount === before;
}

function checkReferences({ references, faults }: Reading, catalogue: Catalogue, flawed: Reading[]): void {
  for (const { id, kind, line } of references) {
    const shelves = (kind ? [kind] : KINDS).map((one) => catalogue[one]);
    if (shelves.some((shelf) => shelf.find(id))) continue;
    const noun = kind ? SINGULAR[kind] : 'entry';
    if (flawed.some(({ source }) => source.id === id)) {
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

/** A table that a rule reads must have the columns that the rule expects. */
function checkRows({ source: { id, section }, faults }: Reading, catalogue: Catalogue): void {
  const lines = gridsOf(section)[0]?.rows.map(({ line }) => line) ?? [];
  const rows = catalogue.tables.find(id)?.rows ?? [];
  for (const reader of [...TABLE_READERS, ...CHARACTER_TABLE_READERS].filter((one) => one.reads(id))) {
    for (const [index, row] of rows.entries()) {
      for (const { path, message } of reader.row.safeParse(row).error?.issues ?? []) {
        const absent = typeof path[0] === 'string' && !(path[0] in row);
        if (!absent) faults.error(lines[index] ?? section.line, problemAt(path, message));
        else if (index === 0) faults.error(section.line, `The table has no column “${String(path[0])}”.`);
      }
    }
  }
}
