import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import { fold } from '../rules/names.ts';
import { type Found, SINGULAR } from './kinds.ts';
import { everything, namesOf } from './search-filters.ts';
import { slips } from './slips.ts';

/** One of the names that an entry answers to. */
export interface Name {
  found: Found;
  written: string;
  words: string[];
}

export interface Match extends Name {
  /** 0 for whole words, a fraction for their beginnings, and 1 more for each slip. */
  cost: number;
}

const MOST_WORDS = 8;
const BEGINNING = 1 / (MOST_WORDS + 1);

/** Every name in a catalogue, by its letters and by each of its words. */
export class NameIndex {
  static readonly #built = new WeakMap<Catalogue, NameIndex>();
  readonly all: Found[];
  readonly #byLetters = new Map<string, Name[]>();
  readonly #byWord = new Map<string, Name[]>();

  static of(catalogue: Catalogue): NameIndex {
    const index = NameIndex.#built.get(catalogue) ?? new NameIndex(catalogue);
    NameIndex.#built.set(catalogue, index);
    return index;
  }

  private constructor(catalogue: Catalogue) {
    this.all = everything(catalogue);
    for (const found of this.all) {
      for (const written of namesOf(found)) {
        const name = { found, written, words: fold(written).split(' ') };
        file(this.#byLetters, name.words.join(''), name);
        for (const word of name.words) file(this.#byWord, word, name);
      }
    }
  }

  /** Names with just these letters, however they are spaced: `fireball` is Fire Ball. */
  exactly(typed: string): Name[] {
    return this.#byLetters.get(fold(typed).replaceAll(' ', '')) ?? [];
  }

  /** Names that have every typed word or something like it, best first, each entry once. */
  near(typed: string): Match[] {
    const words = fold(typed).split(' ').slice(0, MOST_WORDS);
    const [costs = new Map<Name, number>(), ...others] = words.map((word) => costsOf(word, this.#byWord));
    for (const other of others) {
      for (const [name, cost] of costs) {
        const more = other.get(name);
        if (more === undefined) costs.delete(name);
        else costs.set(name, cost + more);
      }
    }
    const matches = Array.from(costs, ([name, cost]) => ({ ...name, cost }));
    if (matches.every(({ cost }) => cost >= 1)) {
      for (const [name, cost] of costsOf(words.join(''), this.#byLetters)) matches.push({ ...name, cost });
    }
    const seen = new Set<Found>();
    return matches
      .sort((a, b) => a.cost - b.cost || a.written.length - b.written.length)
      .filter(({ found }) => !seen.has(found) && seen.add(found));
  }

  /** A name that no other entry has: `Troll`, `Elf (class)`, `Light (cleric spell)`. */
  label({ found, written }: Pick<Name, 'found' | 'written'>): string {
    const rivals = this.exactly(written).filter((name) => name.found.entry !== found.entry);
    if (rivals.length === 0) return written;
    const sort = sortOf(found);
    return `${written} (${rivals.some((rival) => sortOf(rival.found) === sort) ? found.entry.id : sort})`;
  }
}

function sortOf({ kind, entry }: Found): string {
  return kind === 'spells' && entry.classes[0] ? `${entry.classes[0]} spell` : SINGULAR[kind];
}

function file(names: Map<string, Name[]>, key: string, name: Name): void {
  const filed = names.get(key);
  if (filed) filed.push(name);
  else names.set(key, [name]);
}

function costsOf(typed: string, names: Map<string, Name[]>): Map<Name, number> {
  const costs = new Map<Name, number>();
  const most = typed.length < 4 ? 0 : typed.length < 7 ? 1 : typed.length < 13 ? 2 : 4;
  for (const [word, filed] of names) {
    const cost = costOf(typed, word, most);
    if (!Number.isFinite(cost)) continue;
    for (const name of filed) costs.set(name, Math.min(cost, costs.get(name) ?? cost));
  }
  return costs;
}

function costOf(typed: string, word: string, most: number): number {
  if (word.startsWith(typed)) return word === typed ? 0 : BEGINNING;
  if (word === `+${typed}`) return BEGINNING;
  if (most === 0) return Number.POSITIVE_INFINITY;
  const whole = slips(typed, word, most);
  return word.length > typed.length ? Math.min(whole, slips(typed, word.slice(0, typed.length), 1) + BEGINNING) : whole;
}
