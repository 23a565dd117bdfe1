import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import { fold, toId } from '../rules/names.ts';
import type { Span } from '../rules/tables/reader.ts';
import { wholeDice } from './figures.ts';
import { type Found, KINDS, type Kind } from './kinds.ts';

/** What to narrow the catalogue by. An entry passes only if it has the figure that a filter asks about. */
export interface Filters {
  shelf?: Kind;
  level?: Span;
  class?: string;
  school?: string;
  hd?: Span;
  /** A monster must be in all of these. */
  category?: string[];
  /** A kind of item. */
  kind?: string;
  magic?: boolean;
  /** Words found in the name or an alias. */
  name?: string;
}

export function everything(catalogue: Catalogue, kinds: readonly Kind[] = KINDS): Found[] {
  // Each shelf holds entries of its own kind.
  return kinds.flatMap((kind) => catalogue[kind].all.map((entry) => ({ kind, entry }) as Found));
}

/** The entries that pass every filter, by name. */
export function select(catalogue: Catalogue, filters: Filters): Found[] {
  const tests = testsFor(catalogue, filters);
  return everything(catalogue, filters.shelf && [filters.shelf])
    .filter((found) => tests.every((test) => test(found)))
    .sort((a, b) => alphabetical(a.entry.name, b.entry.name));
}

export const alphabetical = new Intl.Collator('en', { numeric: true }).compare;

/** `3`, `3-5`, `3 to 5` or `8+`. */
export function readSpan(text: string): Span | undefined {
  const [, from, to, open] =
    /^(\d+)(?: ?(?:[-–—]|to|\.\.) ?(\d+)|(\+))?$/i.exec(text.trim().replace(/^cantrips?$/i, '0')) ?? [];
  if (!from) return undefined;
  const ends = [Number(from), open ? Number.POSITIVE_INFINITY : Number(to ?? from)];
  return { from: Math.min(...ends), to: Math.max(...ends) };
}

function testsFor(catalogue: Catalogue, filters: Filters): ((found: Found) => boolean)[] {
  const { level, school, hd, category, kind: itemKind, magic, name } = filters;
  const within = (value: number, { from, to }: Span): boolean => value >= from && value <= to;
  const lists = filters.class === undefined ? undefined : spellLists(catalogue, toId(filters.class));
  const words = name === undefined ? undefined : fold(name).split(' ');
  const tests: (((found: Found) => boolean) | undefined | false)[] = [
    level && (({ kind, entry }) => kind === 'spells' && within(entry.level, level)),
    lists && (({ kind, entry }) => kind === 'spells' && entry.classes.some((id) => lists.includes(id))),
    school !== undefined && (({ kind, entry }) => kind === 'spells' && fold(entry.school ?? '') === fold(school)),
    hd && (({ kind, entry }) => kind === 'monsters' && within(wholeDice(entry.hitDice), hd)),
    category &&
      (({ kind, entry }) => kind === 'monsters' && category.every((one) => entry.categories.includes(toId(one)))),
    itemKind !== undefined && (({ kind, entry }) => kind === 'items' && entry.kind === itemKind),
    magic !== undefined && (({ kind, entry }) => kind === 'items' && entry.magic === magic),
    words && ((found) => namesOf(found).some((one) => words.every((word) => fold(one).includes(word)))),
  ];
  return tests.flatMap((test) => test || []);
}

/** A class casts from its own list, and from any that its features name: elves use the magic-user's. */
function spellLists(catalogue: Catalogue, id: string): string[] {
  const list = catalogue.classes.find(id)?.levels.at(-1)?.features.casts?.list;
  return list ? [id, list] : [id];
}

/** An entry's name first, then the others it answers to. */
export function namesOf({ kind, entry }: Found): string[] {
  return [entry.name, ...(kind === 'spells' && entry.reversed ? [entry.reversed.name] : []), ...entry.aliases];
}
