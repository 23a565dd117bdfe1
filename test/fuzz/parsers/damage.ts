import seedrandom from 'seedrandom';

export class Luck {
  readonly #next: () => number;

  constructor(seed: string) {
    this.#next = seedrandom(seed);
  }

  below(count: number): number {
    return Math.floor(this.#next() * count);
  }

  pick<One>(list: readonly One[]): One {
    return list[this.below(list.length)];
  }
}

const NUMBERS = [0, -1, 1, 2, 7, 99, 101, 1000, 65_536, 1e6, 2 ** 31, 2 ** 53, -(2 ** 53), 1e21, 1e308, 0.5, -0.5];
const INHERITED = ['__proto__', 'constructor', 'toString', 'hasOwnProperty', 'length', 'prototype'];
const WORDS = [
  ...INHERITED,
  ...['', ' ', 'null', 'true', '~', '.inf', '.nan', '0x10', 'd', '0d0', '1000d1000000', '1d6/0', '1-0', '6–1', '½'],
  ...['troll', 'Level 1', 'town', 'İß', '龍', '🐉', '\ud83d', '\0', '\u202e', '\u2028', '\ufeff', '$&', '@everyone'],
];
const MARKS = [
  ...'\n\r\t #*_`|+-:;,.()[]{}<>"\'“”\\/%&!?=@×',
  '```',
  '**',
  '\n\n',
  '- ',
  ': ',
  '&a ',
  '*a',
  '<<: ',
  '---\n',
];

type Mutation = (text: string, luck: Luck, donor: string) => string;

/** Changes one match of a pattern. */
function atOne(pattern: RegExp, change: (found: string, luck: Luck, donor: string) => string): Mutation {
  return (text, luck, donor) => {
    const match = luck.pick([...text.matchAll(pattern)]);
    if (!match) return text;
    return text.slice(0, match.index) + change(match[0], luck, donor) + text.slice(match.index + match[0].length);
  };
}

function swapped(pattern: RegExp): Mutation {
  return atOne(pattern, (found, luck, donor) => luck.pick(donor.match(pattern) ?? [found]));
}

function spliced(change: (span: string, luck: Luck) => string): Mutation {
  return (text, luck) => {
    const from = luck.below(text.length + 1);
    const to = from + luck.below(luck.pick([2, 10, 200]));
    return text.slice(0, from) + change(text.slice(from, to), luck) + text.slice(to);
  };
}

const [LINE, WORD, SECTION] = [/^.+\n?/gm, /[\p{L}-]+/gu, /^#.*\n(?:[^#].*\n|\n)*/gm];

const OF_TEXT: Mutation[] = [
  spliced(() => ''),
  spliced((span) => span + span),
  spliced((span, luck) => luck.pick(MARKS) + span),
  spliced((_, luck) => String.fromCharCode(luck.below(256))),
  (text, luck) => text.slice(0, luck.below(text.length)),
  atOne(/\d+/g, (_, luck) => String(luck.pick(NUMBERS))),
  atOne(/\d+/g, (_, luck) => String(luck.below(13))),
  atOne(WORD, (_, luck) => luck.pick(WORDS)),
  atOne(/(?<=:\** ).+/g, (_, luck) => String(luck.pick([...WORDS, ...NUMBERS, '[]', '{}', '[[]]']))),
  atOne(/[^\w\s]/g, (_, luck) => luck.pick(MARKS)),
  ...[LINE, SECTION].flatMap((part) => [atOne(part, () => ''), atOne(part, (found) => found + found)]),
  ...[LINE, WORD, SECTION].map(swapped),
];

/** A few slips, some of them with pieces of another valid input. */
export function mutated(text: string, luck: Luck, donor: string): string {
  let result = text;
  for (let left = luck.pick([1, 1, 2, 3, 6]); left > 0; left--) result = luck.pick(OF_TEXT)(result, luck, donor);
  return result;
}

type Slot = { holder: Record<string, unknown>; key: string; path: string };

function slotsOf(value: unknown, path = '', found: Slot[] = []): Slot[] {
  if (typeof value !== 'object' || value === null) return found;
  for (const [key, inner] of Object.entries(value)) {
    const here = `${path}.${Array.isArray(value) ? '' : key}`;
    found.push({ holder: value as Slot['holder'], key, path: here });
    slotsOf(inner, here, found);
  }
  return found;
}

/** Each field is as likely as any other, however many cells a map has. */
function anySlot(value: unknown, luck: Luck): Slot {
  const slots = slotsOf(value);
  const path = luck.pick([...new Set(slots.map((slot) => slot.path))]);
  return luck.pick(slots.filter((slot) => slot.path === path));
}

/** Damage that leaves it JSON, and so gets past the first check. */
export function mutatedJson(text: string, luck: Luck): string {
  const json = JSON.parse(text);
  for (let left = luck.pick([1, 1, 2, 4]); left > 0; left--) {
    const { holder, key } = anySlot(json, luck);
    const [value, other] = [holder[key], anySlot(JSON.parse(text), luck)];
    const alike = () => {
      if (typeof value === 'number') return luck.pick([...NUMBERS, value + 1, value - 1]);
      if (typeof value === 'string') return luck.pick([luck.pick(WORDS), mutated(value, luck, text)]);
      if (Array.isArray(value)) return luck.pick([[], [...value, ...value], value.slice(1), value.toReversed()]);
      return typeof value === 'boolean'
        ? !value
        : { ...(value as object), [luck.pick(INHERITED)]: other.holder[other.key] };
    };
    const unlike = () => luck.pick([undefined, undefined, null, [], {}, other.holder[other.key], [value], '1', 1]);
    holder[key] = luck.pick([alike, alike, unlike])();
  }
  return JSON.stringify(json);
}

const run = (unit: string) => (size: number) => unit.repeat(Math.ceil(size / unit.length));
const nest = (open: string, close: string) => (size: number) => {
  const depth = Math.ceil(size / (open + close).length);
  return `${open.repeat(depth)}1${close.repeat(depth)}`;
};
const rules = (yaml: (size: number) => string) => (size: number) =>
  `\n\n\`\`\`rules\n${yaml(Math.min(size, 19_000))}\n\`\`\`\n\n`;
const counted = (line: (index: number) => string) => (size: number) =>
  Array.from({ length: Math.ceil(size / line(1).length) }, (_, index) => line(index)).join('');

/** Text of about a given size that is made to be slow, deep or large. The runs are for patterns that backtrack. */
const SHAPES: ((size: number) => string)[] = [
  ...[...' \t\n9a*_`[](<>"“\'\\|-+#,:.@&\0é'].map(run),
  ...[
    'a ',
    '1 ',
    '1,',
    '1d',
    '1d6+',
    ', ',
    ' (',
    '(1',
    'a (1) ',
    '1/',
    ' or ',
    ' and ',
    '1 × ',
    'AC 1 ',
    'a:',
    ' \n',
  ].map(run),
  ...[
    '[a](',
    '![',
    '*a ',
    '**a:** ',
    '<!--',
    '<a ',
    '> ',
    '- ',
    '\n- ',
    '+---',
    '| . ',
    '\n|',
    '\n\n#',
    '%25',
    'a\u0301',
  ].map(run),
  ...['()', '[]', '{}', '**', '“”'].map(([open, close]) => nest(open, close)),
  rules(nest('[', ']')),
  rules(nest('{a: ', '}')),
  rules((size) => `do: ${nest('[{repeat: {times: 99, do: ', '}}]')(Math.min(size, 200))}`),
  rules(counted((index) => `a${index + 1}: &a${index + 1} [${index ? `*a${index}, `.repeat(9) : ''}1]\n`)),
  rules(() => 'a: &a [*a]'),
  rules(() => '&a {<<: *a, ? *a : *a}'),
  rules((size) => `a: “${run(' ')(size)}`),
  counted((index) => `\n\n### ${index}. Room`),
  counted((index) => `\n\n## Level ${index}\n\n\`\`\`map\n+---+\n| @ |\n+---+\n\`\`\``),
  counted((index) => `\n- **Field ${index}:** 1`),
  counted((index) => `\n| ${index} | a |`),
];

export const SHAPE_COUNT = SHAPES.length;

/** A valid input with one shape put into it: into a text, or as a long list or deep nesting, if it is JSON. */
export function misshapen(text: string, luck: Luck, shape: number, size: number, isJson: boolean): string {
  const piece = SHAPES[shape % SHAPES.length](size) + luck.pick(['', '', '!']);
  if (!isJson) {
    const at =
      luck.pick([...text.matchAll(luck.pick([/$/gm, /\b/g, /(?<=:\** )/g]))])?.index ?? luck.pick([0, text.length]);
    return text.slice(0, at) + piece + text.slice(at);
  }
  const json = JSON.parse(text);
  let slot = anySlot(json, luck);
  for (let tries = 0; tries < 5 && typeof slot.holder[slot.key] === 'number'; tries++) slot = anySlot(json, luck);
  const value = slot.holder[slot.key];
  if (typeof value === 'string') slot.holder[slot.key] = luck.pick([value + piece, piece + value]);
  else if (Array.isArray(value))
    slot.holder[slot.key] = Array(Math.ceil(size / JSON.stringify(value).length))
      .fill(value)
      .flat();
  else slot.holder[slot.key] = '\0deep';
  return JSON.stringify(json).replace('"\\u0000deep"', luck.pick([nest('[', ']'), nest('{"a":', '}')])(size));
}
