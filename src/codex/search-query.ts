import pluralize from 'pluralize';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import { itemKindSchema } from '../rules/catalogue/item.ts';
import { fold } from '../rules/names.ts';
import { KINDS, SINGULAR } from './kinds.ts';
import { type Filters, readSpan } from './search-filters.ts';

const SPAN = String.raw`(\d+(?: ?(?:[-–—]|to) ?\d+|\+)?)`;
const FIGURES = [
  ['level', new RegExp(String.raw`\b(?:levels?|lvl) ?${SPAN}|\b(\d+)(?:st|nd|rd|th)?[ -]level\b|\b(cantrips?)\b`)],
  ['hd', new RegExp(String.raw`\b(?:hd|hit dice) ?${SPAN}|\b${SPAN} ?(?:hd|hit dice)\b`)],
] as const;
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth'];
const FILLERS = ['all', 'the', 'of', 'for', 'with', 'at', 'list'];

/** Reads words such as `cleric spells level 2` as filters. Those that name no filter are left in `name`. */
export function readQuery(catalogue: Catalogue, query: string): Filters {
  const filters: Filters = {};
  let text = query
    .toLowerCase()
    .replace(/\b[a-z]+(?=[ -]level)/g, (word) => String(ORDINALS.indexOf(word) + 1 || word));
  for (const [figure, pattern] of FIGURES) {
    const span = readSpan(pattern.exec(text)?.slice(1).find(Boolean) ?? '');
    if (span) filters[figure] = span;
    text = text.replace(pattern, ' ');
  }
  const terms = termsOf(catalogue);
  const words = fold(text).split(' ').filter(Boolean);
  const rest: string[] = [];
  while (words.length > 0) {
    const length = [3, 2, 1].find((count) => terms.has(words.slice(0, count).join(' '))) ?? 1;
    const phrase = words.splice(0, length).join(' ');
    const term = terms.get(phrase);
    if (term)
      Object.assign(filters, term, term.category && { category: [...(filters.category ?? []), ...term.category] });
    else if (!FILLERS.includes(phrase)) rest.push(phrase);
  }
  return rest.length > 0 ? { ...filters, name: rest.join(' ') } : filters;
}

/** `potions`, `magic weapon`, `staves`: the filters that a kind of item stands for. */
export const ITEM_TERMS = new Map<string, Filters>([
  ...itemKindSchema.options.flatMap((kind) =>
    [
      ...forms(kind),
      ...(kind === 'armour' ? ['armor'] : []),
      ...(kind === 'staff' ? ['staves', 'staffs'] : []),
    ].flatMap((form): [string, Filters][] => [
      [form, { kind }],
      [`magic ${form}`, { kind, magic: true }],
    ]),
  ),
  ...['magic', ...forms('magic item')].map((form): [string, Filters] => [form, { magic: true }]),
]);

function forms(word: string): string[] {
  return [fold(word), pluralize(fold(word))];
}

const known = new WeakMap<Catalogue, Map<string, Filters>>();

/** The phrases that mean a filter in this catalogue. Where two mean the same, the later wins. */
function termsOf(catalogue: Catalogue): Map<string, Filters> {
  const cached = known.get(catalogue);
  if (cached) return cached;
  const terms = new Map<string, Filters>();
  const add = (words: string[], filter: (word: string) => Filters): void => {
    for (const word of new Set(words)) for (const form of forms(word)) terms.set(form, filter(word));
  };
  const { spells, monsters, classes } = catalogue;
  const casters = classes.all.filter(({ levels }) => levels.at(-1)?.features.casts).map(({ id }) => id);
  add(
    spells.all.flatMap(({ school }) => school ?? []),
    (school) => ({ school }),
  );
  add(
    monsters.all.flatMap(({ categories }) => categories),
    (category) => ({ category: [category] }),
  );
  add([...casters, ...spells.all.flatMap((spell) => spell.classes)], (id) => ({ class: id }));
  for (const [phrase, filters] of ITEM_TERMS) terms.set(phrase, filters);
  for (const shelf of KINDS) add([SINGULAR[shelf]], () => ({ shelf }));
  known.set(catalogue, terms);
  return terms;
}
