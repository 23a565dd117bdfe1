import type { z } from 'zod';
import { type Catalogue, type Content, catalogueOf, contentSchema } from '../../rules/catalogue/catalogue.ts';
import type { Entry } from '../../rules/catalogue/entry.ts';
import type { Kind } from '../kinds.ts';
import { readClass } from './character-class.ts';
import { readItem } from './item.ts';
import { readMonster } from './monster.ts';
import { type Context, Reading, type Source } from './reading.ts';
import { readSpell } from './spell.ts';
import { readTable } from './table.ts';
import { idOf } from './values.ts';

/** An entry that reads well by itself, and has yet to be checked against the others. */
export interface Draft {
  entry: Entry;
  reading: Reading;
}

const READERS: { [K in Kind]: (reading: Reading) => Content[K][number] | undefined } = {
  monsters: readMonster,
  spells: readSpell,
  items: readItem,
  classes: readClass,
  tables: readTable,
};

/** Reads every source. `flawed` are those with errors, kept so that their other faults can be found too. */
export function draftEntries(sources: readonly Source[], base?: Catalogue): { drafts: Draft[]; flawed: Reading[] } {
  const drafts: Draft[] = [];
  const flawed: Reading[] = [];
  const itemId = itemDirectory(sources, base);
  const readAll = (some: Source[], context: Context): void => {
    for (const source of some) {
      const reading = new Reading(source, context);
      const entry = read(reading);
      if (entry) drafts.push({ entry, reading });
      else flawed.push(reading);
    }
  };
  const tables = sources.filter(({ kind }) => kind === 'tables');
  const others = sources.filter(({ kind }) => kind !== 'tables');
  readAll(tables, { catalogue: catalogueOf({}, base), itemId });
  readAll(others, { catalogue: base ?? catalogueOf(contentOf(drafts)), itemId });
  return { drafts, flawed };
}

export function contentOf(drafts: readonly Draft[]): Content {
  const content: Record<Kind, Entry[]> = { monsters: [], spells: [], items: [], classes: [], tables: [] };
  for (const { entry, reading } of drafts) content[reading.source.kind].push(entry);
  // Each entry came from the reader of its own kind.
  return content as Content;
}

function read(reading: Reading): Entry | undefined {
  const { kind, section, faults } = reading.source;
  const before = faults.errorCount;
  const entry = READERS[kind](reading);
  if (!entry || faults.errorCount > before) return undefined;
  const schema: z.ZodType<Entry> = contentSchema.shape[kind].element;
  return reading.parse(schema, entry, () => section.line);
}

function itemDirectory(sources: readonly Source[], base?: Catalogue): Context['itemId'] {
  const items = [
    ...(base?.items.all ?? []),
    ...sources.filter(({ kind }) => kind === 'items').map(({ id, section }) => ({ id, name: section.title })),
  ];
  const ids = new Map([
    ...items.map(({ id, name }) => [idOf(name).replace(/-armour$/, ''), id] as const),
    ...items.map(({ id, name }) => [idOf(name), id] as const),
    ...items.map(({ id }) => [id, id] as const),
  ]);
  return (name) => ids.get(idOf(name));
}
