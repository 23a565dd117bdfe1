import type { CharacterClass } from '../../rules/catalogue/character-class.ts';
import { SCORES, type Score } from '../../rules/catalogue/entry.ts';
import { qualitySchema } from '../../rules/catalogue/item.ts';
import { toId } from '../../rules/names.ts';
import { blocksOf, type Field, flatten } from '../document.ts';
import { type Grant, readFeatures } from './class-features.ts';
import { readLevels } from './class-levels.ts';
import { field, NAMING_FIELDS, type Reading } from './reading.ts';
import { itemIds } from './references.ts';
import { groups, list, oneOf, split } from './values.ts';

const FIELDS = {
  ...NAMING_FIELDS,
  requirements: field(['Requirements', 'Requirement'], 'CON 9, DEX 9', readRequirements),
  primeRequisites: field(['Prime requisite', 'Prime requisites'], 'STR', (text) =>
    split(text, /[,&/]| and /).map(scoreOf),
  ),
  hitDie: field(['Hit die', 'Hit dice'], 'd8', (text) => Number(groups(/^1?d([1-9]\d?)$/i, text)[0])),
  languages: field(['Languages'], 'Common, Dwarvish', (text) =>
    list(text).filter((language) => !/^alignment/i.test(language)),
  ),
};

export function readClass(reading: Reading): CharacterClass | undefined {
  const given = reading.fields(
    {
      ...FIELDS,
      armour: field(['Armour'], 'Leather, Shield', (text, written) =>
        /^any\b(?!.*(except|but))/i.test(text) ? ('any' as const) : itemIds(reading, text, written),
      ),
      weapons: field(['Weapons'], 'Any except long bow', (text, written) => readWeapons(reading, text, written)),
    },
    ['primeRequisites', 'hitDie'],
  );
  const table = flatten(reading.section)
    .flatMap((section) => blocksOf(section, 'table'))
    .find(({ columns }) => toId(columns[0] ?? '') === 'level' && columns.some((column) => toId(column) === 'xp'));
  const grants: Grant[] = [];
  const used = [...blocksOf(reading.section, 'field'), ...(table ? [table] : [])];
  const entry = reading.entry(given.aliases, used, (blocks) => readFeatures(reading, blocks, grants));
  const levels = readLevels(reading, table, grants);
  if (!given.primeRequisites || !given.hitDie || !levels) return undefined;
  return {
    ...entry,
    requirements: given.requirements ?? {},
    primeRequisites: given.primeRequisites,
    hitDie: given.hitDie,
    armour: given.armour ?? 'any',
    weapons: given.weapons ?? { except: [] },
    languages: given.languages ?? ['Common'],
    levels,
  };
}

const SCORE_NAMES = ['strength', 'intelligence', 'wisdom', 'dexterity', 'constitution', 'charisma'];

function scoreOf(name: string): Score {
  return SCORES[SCORE_NAMES.indexOf(name.toLowerCase())] ?? oneOf(SCORES, name);
}

function readRequirements(text: string): CharacterClass['requirements'] {
  return Object.fromEntries(
    list(text.replace(/ and /gi, ', ')).map((requirement) => {
      const [name = '', least] = groups(/^(?:minimum )?([a-z]+) ?(\d+)\+?$/i, requirement);
      return [scoreOf(name), Number(least)];
    }),
  );
}

function readWeapons(reading: Reading, text: string, written: Field): CharacterClass['weapons'] {
  const [allowed = '', barred = ''] = text.split(/,? (?:except|but) /i);
  const except = itemIds(reading, barred, written);
  if (/^(any|all)$/i.test(allowed)) return { except };
  const names = list(allowed.replace(/^any | weapons$/gi, ''));
  const qualities = names.map(toId).filter((id) => qualitySchema.safeParse(id).success);
  const items = names.filter((name) => !qualities.includes(toId(name)));
  return { only: [...qualities, ...itemIds(reading, items.join(', '), written)], except };
}
