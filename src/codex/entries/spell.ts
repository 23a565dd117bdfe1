import type { Spell } from '../../rules/catalogue/spell.ts';
import { toId } from '../../rules/names.ts';
import { blocksOf, type Field, type Prose, type Section } from '../document.ts';
import { field, NAMING_FIELDS, type Reading, specFor } from './reading.ts';
import { ValueError } from './values.ts';

const LEVEL = /\b(\d+) ?(?:st|nd|rd|th)?[ -]*level\b|\blevel[ :-]*(\d+)\b|\bcantrip\b/i;
const RITUAL = /[([]?\britual\b[)\]]?/i;
const REVERSED = /^reversed? ?[:(–—-] ?(.+?)\)?$/i;
const EXAMPLE = '*1st-level evocation* (Magic-user, Elf)';

const FIELDS = {
  aliases: NAMING_FIELDS.aliases,
  level: field(['Level'], '1', (text) => readLevel(/^\d+(st|nd|rd|th)?$/i.test(text) ? `${text} level` : text)),
  school: field(['School'], 'Evocation', (text) => text.toLowerCase()),
  classes: field(['Classes', 'Class'], 'Cleric, Magic-user', readClasses),
};

/** The line under a spell's heading that gives its level, school and classes. */
export function levelLine(section: Section): Prose | undefined {
  return blocksOf(section, 'prose').find(
    ({ markdown, text }, index) => (index === 0 || /^[*_]/.test(markdown)) && LEVEL.test(text.slice(0, 40)),
  );
}

export function readSpell(reading: Reading): Spell | undefined {
  const { section } = reading;
  const line = levelLine(section);
  const written = leadingFields(section);
  const known = written.filter((one) => specFor(one, FIELDS));
  const given = reading.fields(FIELDS, [], known);
  const fromLine = line && reading.value('the level line', EXAMPLE, line, readLevelLine);
  const entry = reading.entry(given.aliases, line ? [line, ...written] : written);
  if (!line && !known.some(({ key }) => key === 'level')) {
    reading.faults.error(section.line, `${section.title} has no level.`, `Under the heading, add “${EXAMPLE}”.`);
  }
  const level = given.level ?? fromLine?.level;
  if (level === undefined) return undefined;

  const school = given.school ?? fromLine?.school;
  const shown = written.filter((one) => !known.includes(one)).map(({ label, text }) => [label, text]);
  const reversed = entry.abilities.find(({ name }) => REVERSED.test(name));
  return {
    ...entry,
    abilities: entry.abilities.filter((ability) => ability !== reversed),
    level,
    ...(school && { school }),
    classes: [...new Set([...(fromLine?.classes ?? []), ...(given.classes ?? [])])],
    fields: { ...Object.fromEntries(shown), ...(line && RITUAL.test(line.text) && { Ritual: 'Yes' }) },
    ...(reversed && { reversed: { ...reversed, name: reversed.name.replace(REVERSED, '$1') } }),
  };
}

/** The first run of fields. Bold labels further down are part of the spell's text. */
function leadingFields({ blocks }: Section): Field[] {
  const run: Field[] = [];
  for (const block of blocks) {
    if (block.type === 'field') run.push(block);
    else if (run.length > 0) break;
  }
  return run;
}

function readLevelLine(text: string): Pick<Spell, 'level' | 'school' | 'classes'> {
  const [head = '', ...classes] = text.replace(RITUAL, '').split(/(?=[([])/);
  const words = head.replace(LEVEL, '').replace(/\b(spell|cantrip)\b/i, '');
  const school = words.match(/\p{L}+/gu)?.join(' ');
  return {
    level: readLevel(text),
    ...(school && { school: school.toLowerCase() }),
    classes: readClasses(classes.join('').replace(/(?<=\p{L} ?)\([^()]*\)/gu, '')),
  };
}

function readLevel(text: string): number {
  const match = LEVEL.exec(text);
  if (!match) throw new ValueError();
  const level = Number(match[1] ?? match[2] ?? 0);
  if (level > 20) throw new ValueError('Spell levels run from 0 to 20.');
  return level;
}

function readClasses(text: string): string[] {
  return text.split(/[,;/()[\]]| and /i).flatMap((name) => toId(name) || []);
}
