import { rememberByText } from './remember.ts';
import { cutTo, wellFormed } from './well-formed.ts';

/** A name reduced to what matters when people type it: case, accents, quotes and separators are dropped. */
export const fold = rememberByText((name) =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'‘’"“”]/gu, '')
    .replace(/[^\p{L}\p{N}+]+/gu, ' ')
    .replace(/(?<=\p{L}) ?\+ ?(?=\d)/gu, ' +')
    .trim(),
);

/** The id that a name or a file name stands for: `Giant_Rat` is `giant-rat`. */
export function toId(name: string): string {
  return fold(name).replaceAll(' ', '-');
}

/**
 * The candidates that typed text could mean. Exact names win; failing those, names that contain every typed word;
 * failing those, names with a word starting with each. More than one result is a question for the user.
 */
export function matching<T>(typed: string, candidates: Iterable<T>, namesOf: (candidate: T) => readonly string[]): T[] {
  const wanted = fold(typed);
  const words = wanted.split(' ');
  const named = [...candidates].map((candidate) => ({ candidate, names: namesOf(candidate).map(fold) }));
  const tests: ((name: string) => boolean)[] = [
    (name) => name === wanted,
    (name) => words.every((word) => ` ${name} `.includes(` ${word} `)),
    (name) => words.every((word) => ` ${name}`.includes(` ${word}`)),
  ];
  for (const test of wanted ? tests : []) {
    const found = named.filter(({ names }) => names.some(test));
    if (found.length > 0) return found.map(({ candidate }) => candidate);
  }
  return [];
}

/** The same text with a capital first letter. */
export function headline(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Cut to fit, with an ellipsis, and never in the middle of a character. */
export function shortened(text: string, most: number): string {
  return text.length <= most ? wellFormed(text) : `${cutTo(text, most - 1).trimEnd()}…`;
}
