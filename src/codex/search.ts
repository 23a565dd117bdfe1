import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import { fold, toId } from '../rules/names.ts';
import { type Found, KINDS, type Kind, SINGULAR } from './kinds.ts';
import { select } from './search-filters.ts';
import { type Match, NameIndex } from './search-index.ts';
import { readQuery } from './search-query.ts';

export type { Found };

const MOST_CHOICES = 25;
const LONGEST_CHOICE = 100;

/** The text that looks up this entry and no other. */
export function referenceTo({ kind, entry }: Found): string {
  return `${SINGULAR[kind]}:${entry.id}`;
}

/** What someone is after: an entry by its name, the entries that answer a question, or the nearest names. */
export function lookUp(catalogue: Catalogue, typed: string): Found[] {
  const query = typed.slice(0, LONGEST_CHOICE).trim();
  if (!fold(query)) return [];
  const index = NameIndex.of(catalogue);
  const referred = index.all.find((found) => query.endsWith(found.entry.id) && referenceTo(found) === query);
  if (referred) return [referred];
  const exact = named(index, query);
  if (exact.some(({ kind }) => kind !== 'tables')) return exact;

  const { name, ...filters } = readQuery(catalogue, query);
  const answers = Object.keys(filters).length > 0 ? select(catalogue, filters) : [];
  // The table for rolling potions must not hide the potions.
  if (!name && answers.length > 0) return [...answers, ...exact.filter(() => filters.shelf !== 'tables')];
  if (exact.length > 0) return exact;

  const whole = index.near(query);
  if (!name || whole.some(({ cost }) => cost < 1)) return nearest(whole, query);
  const allowed = new Set(answers.map(({ entry }) => entry));
  const narrowed = index.near(name).filter(({ found }) => allowed.has(found.entry));
  return whole.length > 0 && narrowed.every(({ cost }) => cost >= 1) ? nearest(whole, query) : nearest(narrowed, name);
}

/** Choices for autocomplete. Each `value` looks up exactly its entry. */
export function suggest(
  catalogue: Catalogue,
  typed: string,
  kinds: readonly Kind[] = KINDS,
): { name: string; value: string }[] {
  const index = NameIndex.of(catalogue);
  const query = typed.slice(0, LONGEST_CHOICE);
  const matches = fold(query)
    ? [...index.exactly(query).map((name) => ({ ...name, cost: 0 })), ...index.near(query)]
    : index.all.map((found) => ({ found, written: found.entry.name, cost: 0 }));
  const wanted = matches.filter(({ found }) => kinds.includes(found.kind));
  const speltRight = wanted.filter(({ cost }) => cost < 1);
  const choices = new Map<string, string>();
  for (const { found, written } of speltRight.length > 0 ? speltRight : wanted) {
    const value = referenceTo(found);
    if (!choices.has(value)) choices.set(value, labelOf(catalogue, found, written).slice(0, LONGEST_CHOICE));
    if (choices.size === MOST_CHOICES) break;
  }
  return Array.from(choices, ([value, name]) => ({ name, value }));
}

/** An entry's name, with what tells it apart from any other of that name. */
export function labelOf(catalogue: Catalogue, found: Found, written = found.entry.name): string {
  return NameIndex.of(catalogue).label({ found, written });
}

/** The entries with just this name; failing those, with this alias, label or id. */
function named(index: NameIndex, query: string): Found[] {
  const exact = index.exactly(query);
  const id = toId(query);
  const tiers = [
    () => exact.filter(({ found, written }) => written === found.entry.name),
    () => exact,
    () => index.exactly(query.replace(/\([^(]*\)$/, '')).filter((name) => toId(index.label(name)) === id),
    () => index.all.filter(({ entry }) => entry.id === id).map((found) => ({ found })),
  ];
  for (const tier of tiers) {
    const names = tier();
    if (names.length > 0) return [...new Set(names.map(({ found }) => found))];
  }
  return [];
}

/** The matches with the fewest slips. A misspelt whole name wins as the exact one would have. */
function nearest(matches: Match[], query: string): Found[] {
  const fewest = matches[0]?.cost ?? 0;
  const best = matches.filter(({ cost }) => (fewest < 1 ? cost < 1 : cost === fewest));
  const length = fold(query).split(' ').length;
  const whole = fewest < 1 ? [] : best.filter(({ words }) => words.length === length);
  return (whole.length > 0 ? whole : best).map(({ found }) => found);
}
