import { hitDiceText, rangesText } from '../../codex/figures.ts';
import type { Found } from '../../codex/kinds.ts';
import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import type { CharacterClass, ClassLevel } from '../../rules/catalogue/character-class.ts';
import type { Ability } from '../../rules/catalogue/entry.ts';
import type { Item } from '../../rules/catalogue/item.ts';
import type { Spell } from '../../rules/catalogue/spell.ts';
import type { Table } from '../../rules/catalogue/table.ts';
import { headline, toId } from '../../rules/names.ts';
import { joined, lines, type Markdown, md, paragraphs, prose } from '../markdown.ts';
import { common, spaced } from '../words.ts';
import { bothAcs, bothThac0s, dotted, field, ordinal, savesText, someScores } from './figures.ts';
import { statBlock } from './stat-block.ts';

function spellSummary({ level, school, classes }: Spell): string {
  const sort = level === 0 ? `${school ?? ''} cantrip`.trim() : `${ordinal(level)}-level ${school ?? 'spell'}`;
  return classes.length > 0 ? `${sort} (${classes.join(', ')})` : sort;
}

function itemSort({ kind, magic }: Item): string {
  return magic && /^(weapon|ammunition|armour|shield)$/.test(kind) ? `magic ${kind}` : spaced(kind);
}

/** What tells an entry apart in a list. */
export function summary({ kind, entry }: Found): string {
  switch (kind) {
    case 'monsters':
      return `HD ${hitDiceText(entry.hitDice)}${entry.ac === null ? '' : `, AC ${bothAcs(entry.ac).source}`}`;
    case 'spells':
      return spellSummary(entry);
    case 'items':
      return entry.cost === undefined ? itemSort(entry) : `${itemSort(entry)}, ${entry.cost} gp`;
    case 'classes':
      return 'class';
    case 'tables':
      return 'table';
  }
}

function itemNames(catalogue: Catalogue, ids: readonly string[]): string {
  return ids.map((id) => common(catalogue.items.find(id)?.name ?? id)).join(', ');
}

function itemFigures(catalogue: Catalogue, item: Item): Markdown {
  const { cost, bundle, weight, damage, qualities, ammunition, ac, bases, charges, usableBy } = item;
  return lines(
    field('Kind', itemSort(item)),
    field('Made as', itemNames(catalogue, bases)),
    field('Cost', cost !== undefined && md`${cost} gp${bundle > 1 && ` for ${bundle}`}`),
    field('Weight', weight > 0 && md`${weight} in coins`),
    field('AC', ac !== undefined && bothAcs(ac)),
    field('Damage', damage, qualities.join(', ')),
    field('Range', rangesText(item)),
    field('Shoots', itemNames(catalogue, ammunition)),
    field('Charges', charges),
    field('Usable by', usableBy !== 'anyone' && (usableBy === 'casters' ? 'any caster' : `${usableBy} casters`)),
  );
}

function classFigures(catalogue: Catalogue, characterClass: CharacterClass): Markdown {
  const { requirements, primeRequisites, hitDie, armour, weapons, languages } = characterClass;
  const allowed = weapons.only ? itemNames(catalogue, weapons.only) : 'any';
  return lines(
    field('Needs', someScores(requirements)),
    field('Prime requisite', primeRequisites.join(', ').toUpperCase()),
    field('Hit die', `d${hitDie}`),
    field('Armour', armour === 'any' ? armour : itemNames(catalogue, armour) || 'none'),
    field('Weapons', weapons.except.length > 0 ? `${allowed} but ${itemNames(catalogue, weapons.except)}` : allowed),
    field('Speaks', languages.join(', ')),
  );
}

/** A table is too wide for a phone, so each level names only what has changed. */
function levelsText({ levels, hitDie }: CharacterClass): Markdown {
  const figures = ({ thac0, saves, spellSlots }: ClassLevel): string[] => [
    `THAC0 ${bothThac0s(thac0).source}`,
    `saves: ${savesText(saves)}`,
    spellSlots.some(Boolean) ? `spells ${spellSlots.filter(Boolean).join('/')}` : '',
  ];
  return lines(
    ...levels.map((row, index) => {
      const before = levels.slice(0, index).slice(-1).flatMap(figures);
      const { count, flat } = row.hitDice;
      const changed = figures(row).filter((figure) => !before.includes(figure));
      return field(`Level ${index + 1}`, md`${row.xp} XP`, `${count}d${hitDie}${flat ? `+${flat}` : ''}`, ...changed);
    }),
  );
}

/** A line for each row of a table, led by its first cell. */
export function rowLines({ columns, rows }: Table): Markdown[] {
  return rows.map((row) => {
    const [first, ...rest] = columns.map((column) => row[toId(column)]?.text);
    return rest.length > 0 ? md`**${first}:** ${dotted(...rest)}` : md`${first}`;
  });
}

export function abilityText({ name, text }: Ability): Markdown {
  return joined([md`**${name}.**`, prose(text)], ' ');
}

function figuresOf(catalogue: Catalogue, { kind, entry }: Found): Markdown | undefined {
  switch (kind) {
    case 'monsters':
      return statBlock(entry);
    case 'spells':
      return lines(
        md`*${headline(spellSummary(entry))}*`,
        ...Object.entries(entry.fields).map(([label, value]) => field(label, value)),
      );
    case 'items':
      return itemFigures(catalogue, entry);
    case 'classes':
      return classFigures(catalogue, entry);
    case 'tables':
      return undefined;
  }
}

/** All of an entry but a table's rows and sections, which come in pages. */
export function entryText(catalogue: Catalogue, found: Found): Markdown {
  const { kind, entry } = found;
  const opening = [prose(entry.description), figuresOf(catalogue, found)];
  return paragraphs(
    ...(kind === 'spells' ? opening.toReversed() : opening),
    ...(kind === 'tables' ? [] : entry.abilities.map(abilityText)),
    kind === 'spells' && entry.reversed && abilityText({ ...entry.reversed, name: `Reversed: ${entry.reversed.name}` }),
    kind === 'classes' && levelsText(entry),
  );
}
