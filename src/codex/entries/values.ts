import { InputError } from '../../input-error.ts';
import { diceSchema } from '../../rules/dice/notation.ts';
import { toId } from '../../rules/names.ts';
import { didYouMean } from '../fault.ts';

/** A field's value that cannot be read. With no message, the field's example says all there is to say. */
export class ValueError extends InputError {
  constructor(
    message = '',
    readonly suggestion?: string,
  ) {
    super(message);
  }
}

/** One spelling for the signs that keyboards, phones and printed modules each have their own of. */
export function plain(text: string): string {
  return text
    .replace(/[−–—‑]/g, '-')
    .replace(/[‘’′´]/g, "'")
    .replace(/[“”″]/g, '"')
    .replace(/(?<=\d),(?=\d{3}(?!\d))/g, '')
    .replace(/\s+/g, ' ')
    .replace(/[ ,.;]+$/, '')
    .trim();
}

export function isNone(text: string): boolean {
  return /^(none|nil|n\/a|-|)$/i.test(text);
}

/** The groups of a pattern that the text must match. */
export function groups(pattern: RegExp, text: string): (string | undefined)[] {
  const match = pattern.exec(text);
  if (!match) throw new ValueError();
  return match.slice(1);
}

/** Splits where `separator` matches outside brackets. It sees each bracket, and all between, as `\0`. */
export function split(text: string, separator = /[,;]/): string[] {
  let depth = 0;
  const masked = text.replace(/./gs, (character) => {
    if ('(['.includes(character)) depth += 1;
    const shown = depth > 0 ? '\0' : character;
    if (')]'.includes(character)) depth -= 1;
    return shown;
  });
  if (depth !== 0) throw new ValueError('Its brackets do not pair up.');
  const parts: string[] = [];
  let start = 0;
  for (const match of masked.matchAll(new RegExp(separator, 'gi'))) {
    parts.push(text.slice(start, match.index));
    start = match.index + match[0].length;
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean);
}

export function list(text: string): string[] {
  return isNone(text) ? [] : split(text);
}

export function whole(text: string): number {
  return Number(groups(/^([+-]?\d+)$/, text)[0]);
}

export function dice(text: string): string {
  const [issue] = diceSchema.safeParse(text).error?.issues ?? [];
  if (issue) throw new ValueError(`${issue.message}.`);
  return text
    .toLowerCase()
    .replace(/ ?([+-]) ?/g, '$1')
    .replace(/ ?[x*×] ?/g, ' × ');
}

/** The one of a fixed set of words that the text names. */
export function oneOf<Word extends string>(words: readonly Word[], text: string): Word {
  const word = words.find((candidate) => candidate === idOf(text));
  if (word) return word;
  throw new ValueError(`“${text}” is not one of: ${words.join(', ')}.`, didYouMean(text, words));
}

/** An id in the catalogue's spelling. */
export function idOf(text: string): string {
  return toId(text).replace(/\barmor\b/, 'armour');
}
