import { distance } from 'fastest-levenshtein';

/** How many slips of the finger turn one word into the other, or infinity if more than `most`. */
export function slips(typed: string, word: string, most: number): number {
  if (Math.abs(typed.length - word.length) > most) return Number.POSITIVE_INFINITY;
  const edits = distance(typed, word);
  const count = edits === 2 && isSwap(typed, word) ? 1 : edits;
  return count <= most ? count : Number.POSITIVE_INFINITY;
}

/** Two neighbouring letters typed in the wrong order are two edits, but one slip. */
function isSwap(typed: string, word: string): boolean {
  let at = 0;
  while (typed[at] === word[at]) at += 1;
  return typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2) === word;
}
