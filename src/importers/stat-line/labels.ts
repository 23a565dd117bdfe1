import { stripVTControlCharacters } from 'node:util';
import { plain } from '../../codex/entries/values.ts';
import { InputError } from '../../input-error.ts';

/** What modules call each figure, as patterns. */
const LABELS = {
  aac: 'AAC|Ascending AC',
  ac: 'Armou?r Class|AC',
  hd: 'Hit Dice|HD',
  hp: 'Hit Points|hp',
  count: String.raw`No\.? of Attacks|# ?Att?(?:acks?|k)?`,
  attacks: 'Attacks?|Atk|Att|AT',
  damage: 'Damage|Dmg|Dam|D(?=:? \\d+[d-]\\d|:? by )',
  thac0: 'THAC[0OØ]',
  bonus: 'Attack Bonus|AB',
  movement: 'Movement|Move|MV',
  saves: 'Saving Throws?|Save As|Saves?|SV',
  morale: 'Morale|ML',
  alignment: 'Alignment|AL',
  xp: 'XP',
  appearing: String.raw`(?:Number|No\.?) Appearing|# ?App|NA`,
  treasure: 'Treasure Type|Treasure|TT',
  special: 'Special|SA|SD',
} as const;

type Label = keyof typeof LABELS;
export type Figures = Partial<Record<Label, string>>;

export interface Labelled {
  /** What stands before the figures. */
  heading: string;
  figures: Figures;
  /** Sentences among or after the figures. */
  notes: string[];
}

// `Attack Bonus` is not an attack.
const ORDER = (Object.keys(LABELS) as Label[]).sort((a, b) => Number(b === 'bonus') - Number(a === 'bonus'));
const GROUPS = ORDER.map((label) => `(?<${label}>${LABELS[label].replaceAll(' ', String.raw`\s`)})`);
const ANY_LABEL = new RegExp(String.raw`(?<=^|[\s,;|])(?:${GROUPS.join('|')})(?![\p{L}'])\.?\s?[:=]?`, 'giu');
const FIRST_LABEL = /\b(?:A?AC|Armou?r\sClass|HD|Hit\sDice)\s?[:=]?\s*(?:[-[\d½]|no\s)/i;
const NEW_SENTENCE = /(?<!\bft)\.\s+(?=\p{Lu})|(?<![,\s]|\bor)\s*\n\s*(?=\p{Lu}\p{Ll}|[▶•] ?|- )/u;

/** Takes off the markup, table rules and odd spaces that come with text pasted from a web page or a PDF. */
function tidied(text: string): string {
  return stripVTControlCharacters(text)
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/\p{Cf}|[^\P{Cc}\n\t]/gu, '')
    .replace(/[−–—‑]/g, '-')
    .replace(/[ﬀ-ﬆ\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/(?<![\w*½])\*\*(\p{L}[^*\n]{0,60})\*\*/gu, '$1')
    .replace(/^[#>]+ /gm, '')
    .replace(/(?<=\p{Ll})-\n(?=\p{Ll})/gu, '')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n\s*/g, '\n');
}

function isInBrackets(before: string): boolean {
  return before.split(/[([]/).length > before.split(/[)\]]/).length;
}

/** A label's word may also come in a value or a sentence: `1 × attack`, `by HD`, `Save versus poison`. */
function isLabel(text: string, { 0: written, index }: RegExpExecArray): boolean {
  const before = text.slice(0, index);
  const after = text.slice(index + written.length);
  if (isInBrackets(before) || /\b(?:by|per)\s$/i.test(before)) return false;
  if (/[:=]$/.test(written)) return true;
  const isWord = /\p{Ll}{3}/u.test(written);
  if (isWord && /^\s*(?:versus|vs|or|and|is|of|from|at|only|against)\b/i.test(after)) return false;
  return (
    /^[\p{Lu}#]/u.test(written) || /(?:^|[,;|\n])\s*$/.test(before) || (/^hp\s?$/.test(written) && /^\s*\d/.test(after))
  );
}

/** Splits a stat line at its labels. Commas do not divide it, since they come inside figures too. */
export function labelled(pasted: string): Labelled {
  const whole = tidied(pasted);
  const start = whole.search(FIRST_LABEL);
  if (start < 0)
    throw new InputError(
      'That has no AC or HD. A stat line looks like “Bog wolf: AC 6 [13], HD 3, Att 1 × bite (1d6)”.',
    );
  const heading = whole.slice(0, start);
  let text = whole.slice(start);
  // “Goblins (AC 6, HD 1-1)”: the bracket round it all is no part of the last figure.
  const closing = isInBrackets(heading)
    ? [...text.matchAll(/\)/g)].find(({ index }) => !isInBrackets(text.slice(0, index)))
    : undefined;
  if (closing) text = `${text.slice(0, closing.index)}\n${text.slice(closing.index + 1).replace(/^[\s.,]+/, '• ')}`;

  const found = [...text.matchAll(ANY_LABEL)]
    .filter((match) => isLabel(text, match))
    .map((match) => ({ match, label: ORDER.find((label) => match.groups?.[label]) as Label }));
  const times = (label: Label): number => found.filter((one) => one.label === label).length;
  if (times('ac') > 1 && times('hd') > 1)
    throw new InputError('That holds more than one monster. Paste one at a time, or put several files in a zip.');

  const firsts = found.filter(({ label }, at) => found.findIndex((one) => one.label === label) === at);
  const figures: Figures = {};
  const notes: string[] = [];
  for (const [at, { match, label }] of firsts.entries()) {
    const written = text.slice(match.index + match[0].length, firsts[at + 1]?.match.index).trim();
    const end = label === 'special' ? 0 : written.search(NEW_SENTENCE);
    const figure = plain((end < 0 ? written : written.slice(0, end)).replace(/^[\s|]+|[\s|·•-]+$/g, ''));
    if (figure) figures[label] = figure;
    if (end >= 0) notes.push(written.slice(end).replace(/^[\s.▶•-]+|[\s,;]+$/g, ''));
  }
  return {
    heading: plain(heading.replace(/[\s:(|,.-]+$/, '').replace(/^[\s|"“-]+/, '')),
    figures,
    notes: notes.filter(Boolean),
  };
}
