import { type Brew, stringsIn } from '../../table/homebrew.ts';

/** The fields that describe an entry, where an id is only a word: a spell is no worse for being on a list that has gone. */
const DESCRIPTIVE = ['id', 'name', 'aliases', 'plural', 'classes', 'categories', 'attacks'];

/** An entry, and after it all those that could not do without it or without each other. */
export function withDependants(brew: Brew, all: readonly Brew[]): Brew[] {
  const named = new Map(
    all.map((one) => [one, stringsIn(Object.entries(one.entry).filter(([key]) => !DESCRIPTIVE.includes(key)))]),
  );
  const going = new Set([brew]);
  for (const { entry } of going) for (const one of all) if (named.get(one)?.has(entry.id)) going.add(one);
  return [...going];
}
