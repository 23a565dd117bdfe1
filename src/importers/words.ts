import { stripVTControlCharacters } from 'node:util';
import { SCHEMA_LIMITS } from '../codex/adventure/values.ts';
import { literal } from '../codex/adventure-writer/text.ts';
import { shortened, toId } from '../rules/names.ts';

/** Dice, the terms of a game's rules, and the words with which a key gives away what cannot be seen. */
const TELLTALE =
  /\b(\d*d\d+|\d+ ?[pgesc]p|hp|hd|ac|dc|gm|dm|referee|saves? (?:vs|versus|or)|secret\w*|hid(?:den|es|ing)|conceal\w*|disguis\w*|invisible|illus\w+|trap(?:s|ped)?|ambush\w*|magical|(?:area|room) \w?\d+|if|unless|when \w+ed)\b/i;

/** Foreign text with its spacing put in order. Paragraphs and line breaks are kept. */
export function tidy(text: string | null | undefined): string | undefined {
  const lines = stripVTControlCharacters(text ?? '').split(/\r\n?|\n/);
  const spaced = lines.map((line) => line.replace(/[\s\p{Cc}]+/gu, ' ').trim()).join('\n');
  return spaced.replace(/\n{3,}/g, '\n\n').trim() || undefined;
}

export function oneLine(text: string | null | undefined): string | undefined {
  return tidy(text)?.replace(/\n+/g, ' ');
}

/** Foreign text as referee's notes, which are Markdown. */
export function asNotes(text: string | null | undefined): string | undefined {
  const line = tidy(text)?.replace(/(?<!\n)\n(?!\n)/g, ' ');
  return line && literal(line);
}

/** Foreign text fit for a heading, unless it has no letter or digit to go by. */
export function asName(text: string | null | undefined): string | undefined {
  const name = shortened(oneLine(text) ?? '', SCHEMA_LIMITS.name);
  return toId(name) ? name : undefined;
}

/** Whether text seems to be written to the referee. A description that is held back in error does the lesser harm. */
export function soundsSecret(text: string): boolean {
  return TELLTALE.test(text);
}
