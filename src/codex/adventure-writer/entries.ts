import type { Content } from '../../rules/catalogue/catalogue.ts';
import type { CharacterClass } from '../../rules/catalogue/character-class.ts';
import type { Entry, Rules } from '../../rules/catalogue/entry.ts';
import type { Spell } from '../../rules/catalogue/spell.ts';
import type { Table, TableCell } from '../../rules/catalogue/table.ts';
import { toId } from '../../rules/names.ts';
import { paragraphs } from '../adventure/prose.ts';
import { classFigures, type Figures, itemFigures, monsterFigures } from './figures.ts';
import { rulesBlock } from './rules.ts';
import { grid, heading, inline } from './text.ts';

const SLOT_COLUMNS = ['1st', '2nd', '3rd', '4th', '5th', '6th', '7th', '8th', '9th'];

/** The entries that an adventure bundles, under a heading for each kind. */
export function writeEntries(content: Partial<Content>): string | undefined {
  const kinds = {
    Monsters: content.monsters?.map((monster) => writeEntry(monster, monsterFigures(monster))),
    Items: content.items?.map((item) => writeEntry(item, itemFigures(item))),
    Spells: content.spells?.map(writeSpell),
    Classes: content.classes?.map((one) => writeEntry(one, classFigures(one), levelsGrid(one))),
    Tables: content.tables?.map((table) => writeEntry(table, {}, tableGrid(table))),
  };
  return paragraphs(
    Object.entries(kinds).flatMap(([title, entries]) => (entries?.length ? [heading(2, title), ...entries] : [])),
  );
}

function writeEntry(entry: Entry, figures: Figures, table?: string): string | undefined {
  const fields = Object.entries({ 'Also called': entry.aliases.join('; '), ...figures })
    .filter(([, value]) => value !== undefined && value !== '')
    .map(([label, value]) => `- **${label}:** ${inline(String(value))}`);
  return paragraphs([
    heading(3, entry.name),
    fields.join('\n'),
    entry.description,
    table,
    entryRules(entry.rules),
    ...entry.abilities.flatMap(({ name, text, rules }) => [heading(4, name), text, entryRules(rules)]),
  ]);
}

/** A class's list of grants is kept under `levels`. */
function entryRules(rules: Rules | undefined): string | undefined {
  return rulesBlock(Array.isArray(rules?.levels) ? rules.levels : rules);
}

function writeSpell({ level, school, classes, fields, reversed, ...entry }: Spell): string | undefined {
  const abilities = [...entry.abilities, ...(reversed ? [{ ...reversed, name: `Reversed: ${reversed.name}` }] : [])];
  return writeEntry({ ...entry, abilities }, { Level: level, School: school, Classes: classes.join(', '), ...fields });
}

function levelsGrid({ levels, hitDie }: CharacterClass): string {
  const slots = SLOT_COLUMNS.slice(0, Math.max(...levels.map(({ spellSlots }) => spellSlots.length)));
  const rows = levels.map(({ xp, hitDice: { count, flat }, thac0, saves, spellSlots }, index) => [
    ...[index + 1, xp, `${count}d${hitDie}${flat ? `+${flat}` : ''}`, thac0].map(String),
    ...[saves.death, saves.wands, saves.paralysis, saves.breath, saves.spells].map(String),
    ...slots.map((_, at) => String(spellSlots[at] || '-')),
  ]);
  return grid(['Level', 'XP', 'Hit dice', 'THAC0', 'Death', 'Wands', 'Paralysis', 'Breath', 'Spells', ...slots], rows);
}

function tableGrid({ columns, rows }: Table): string {
  const cells = rows.map((row) => columns.map((column) => cellText(row[toId(column)])));
  return grid(columns.map(inline), cells);
}

/** A cell keeps its links but not which words they were on, so several are shared out among its words. */
function cellText({ text, ids }: TableCell = { text: '', ids: [] }): string {
  const escaped = inline(text);
  if (ids.length === 0) return escaped;
  const linkable = escaped.replace(/[[\]]/g, '\\$&');
  const listed = linkable.split(/(?<=,) /);
  const parts = listed.length === ids.length ? listed : linkable.split(' ');
  const last = ids.length - 1;
  const labels = ids.map((_, at) => (at < last ? parts[at] : parts.slice(last).join(' ')) ?? '');
  return labels.map((label, at) => `${at > 0 && label ? ' ' : ''}[${label}](#${ids[at]})`).join('');
}
