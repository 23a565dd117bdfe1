import type { Chance } from './chance.ts';

/** Nobody's id but in odd text, so a mention of it can only have come from there. */
export const BYSTANDER = '424242424242424242';

/** Each holds `zq`, `qz` or `4242`, by which it is known if it comes out live. */
const LINKS_AND_MENTIONS = [
  '@everyone zq',
  'zq @here',
  `<@${BYSTANDER}>`,
  `<@&${BYSTANDER}>`,
  `<#${BYSTANDER}>`,
  `<:zq:${BYSTANDER}>`,
  `</zq:${BYSTANDER}>`,
  '<t:4242:R>',
  'https://zq.invalid/a',
  '[zq](https://zq.invalid)',
  '[a[zq](b)](https://zq.invalid)',
  'discord.gg/zq',
];
/** The `&` is lost wherever the marks are stripped, so the bot's own bold is not taken for these. */
const EMPHASIS = [
  '**z&q**',
  '__z&q__',
  '~~z&q~~',
  '||z&q||',
  '`z&q`',
  '```z&q```',
  '# qz',
  '-# qz',
  '> qz',
  '\\**z&q**',
];
const SCRIPTS = ['\u202eesrever', 'שלום عالم', '𝔊𝔬𝔟𝔩𝔦𝔫', '🐉', '👩‍👩‍👧‍👦', 'İß', 'e\u0301\u0301\u0301', '龍', 'ﷺ'];
const BROKEN = ['\0', 'a\0b', '\ud83d', 'a\udc00b', '\ufeff', '\uffff', '\x1b[31m'];
const BLANKS = [' ', '\n', '\t \r\n', '\u200b', '\u3164', '\u00a0', '\u2800'];
const KEYS = ['__proto__', 'constructor', 'toString', 'hasOwnProperty', 'prototype', 'length', 'valueOf'];
const SYNTAX = [...'\\|%=,*_`"\'(:.#-/', '%7C', '%E0', '$&', '{a}', 'a: b', '*a', '- a', '&a [*a]', '.inf', '.nan'];
const NUMBERS = ['0', '-1', '1', '2', '1.5', '1e999', '99999999999999999999', '0x10', '1d0', '999d999', '٣'];

const ODD = [LINKS_AND_MENTIONS, LINKS_AND_MENTIONS, EMPHASIS, SCRIPTS, BROKEN, BLANKS, KEYS, KEYS, SYNTAX, NUMBERS];

/** Text that nobody would mean, of at most `longest` characters as Discord counts them. */
export function oddText(chance: Chance, longest: number, sensible = ''): string {
  const piece = () => chance.pick(chance.pick(ODD));
  const text = chance.pick([
    piece,
    piece,
    piece,
    () => `${piece()} ${piece()}`,
    () => `${piece()}\n${piece()}`,
    () => `${sensible} ${piece()}`,
    () => sensible.replace(/\d+|[a-z]+$/i, piece),
    () => piece().repeat(chance.pick([longest, longest >> 1 || 1, longest >> 2 || 1])),
  ])();
  return (
    Array.from(text.slice(0, 2 * longest))
      .slice(0, longest)
      .join('') || piece()
  );
}

/** What a person might type where nothing is suggested, by the name of the option or field. */
const SENSIBLE: Record<string, string[]> = {
  name: ['Ilse', 'Bran', 'Odo', 'Wren', 'Goblin', 'Old Tam', 'Ilse 2', 'all', 'party'],
  dice: ['d20', '3d6+1', 'd%', '4d6kh3', '2d6*10', '100d100'],
  amount: ['3', '1d6', '50'],
  order: ['Ilse', 'Bran, Ilse', 'Odo, Wren, Bran'],
  key: ['lever', 'alarm'],
  value: ['true', 'false', '1', 'open'],
  scores: ['13 12 11 10 9 8', '18 18 18 18 18 18', '3 3 3 3 3 3'],
  monsters: ['3 goblins', '1d4 giant rats', '1 troll, 2 skeletons'],
  stance: ['attacking', 'uncertain', 'friendly'],
  treasure: ['locked iron chest: 200 gp, 2 gems worth 50', 'hidden: potion of healing', 'hoard'],
  trap: ['covered pit', 'falling anvil: 2d6'],
  special: ['weeping basin', 'alms box'],
  needs: ['item rope', 'new item bronze key', 'toll gem', 'flag lever = true', 'effect invisible'],
  answer: ['1d6', '3', 'bite'],
  line: [
    'Mire calf: AC 5 [14], HD 3, Att 1 x butt (2d4), ML 8',
    'Fen hound: AC 7, HD 1+1, Att 2 x claw (1d4), 1 x bite (poison)',
    'Bog light: AC 2, HD 2',
  ],
};
const ANYTHING = ['I knock three times', 'The wall is cold.', 'north', '1'];

export function sensibleText(chance: Chance, name: string): string {
  return chance.pick(SENSIBLE[name] ?? ANYTHING);
}

/** An author's prose keeps its emphasis on purpose, so there that goes unmarked. */
export function asTypedIn(name: string, text: string): string {
  return ['description', 'notes', 'line'].includes(name) ? text.replace(/z&q|qz/g, 'ok') : text;
}
