import pluralize from 'pluralize';
import { fenced, heading, literal } from '../../codex/adventure-writer/text.ts';
import { readAttacks } from '../../codex/entries/attacks.ts';
import { MONSTER_FIELDS } from '../../codex/entries/monster.ts';
import { LONGEST_VALUE } from '../../codex/entries/reading.ts';
import { plain, ValueError } from '../../codex/entries/values.ts';
import { HOMEBREW_LIMITS } from '../../codex/homebrew/limits.ts';
import { InputError } from '../../input-error.ts';
import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import { fold, toId } from '../../rules/names.ts';
import { armourClass, dialectOf, movement, pairedAttacks, rangesAsDice, savesAs } from './dialects.ts';
import { type Figures, labelled } from './labels.ts';
import { type Answers, type Question, Unanswered } from './questions.ts';
import { type Rider, ridersOf, UNDEAD } from './riders.ts';
import { oneSize } from './sizes.ts';

export type { Answers, Question };

/** As much as a Discord form takes. */
export const LONGEST_STAT_LINE = 4000;

export interface StatLine {
  /** The monster's entry, and the name of its file. */
  name: string;
  text: string;
  /** What was converted, assumed or passed over, as sentences. */
  remarks: string[];
}

type Key = keyof typeof MONSTER_FIELDS;
const REQUIRED: readonly Key[] = ['armour', 'hitDice', 'attacks'];

/** A field's value as an entry can read it. One that it cannot, or that is required and absent, is asked for. */
function settled(key: Key, answers: Answers, convert: () => string | undefined): string | undefined {
  const { labels, example, read } = MONSTER_FIELDS[key];
  const [label] = labels;
  let text: string | undefined;
  let trouble = `The line gives no ${label.toLowerCase()}.`;
  try {
    text = answers[key] === undefined ? convert() : plain(answers[key]);
    if (text === undefined && !REQUIRED.includes(key)) return undefined;
    if (text !== undefined) {
      if (text.length > LONGEST_VALUE) throw new ValueError('It is too long.');
      (read as (text: string) => unknown)(text);
      return text;
    }
  } catch (error) {
    if (!(error instanceof ValueError)) throw error;
    trouble = `${label}${text ? ` “${text.slice(0, 100)}”` : ''} cannot be read. ${error.message}`.trim();
  }
  throw new Unanswered({ topic: key, label, prompt: `${trouble} What should it be?`, example });
}

function nameOf(printed: string, answers: Answers, shipped: Catalogue, remarks: string[]): string {
  const [, before, words = '', after] =
    /^(?:(\d+|\d*d\d+) ?[×x]? )?(.*?)(?: \((\d+|\d*d\d+)\)| [×x] ?(\d+))?$/.exec(plain(answers.name ?? printed)) ?? [];
  const count = before ?? after;
  const singular =
    count && count !== '1' ? words.replace(/^.+?(?= of |,|$)/i, (noun) => pluralize.singular(noun)) : words;
  const name = singular.replace(/^./, (letter) => letter.toUpperCase());
  const taken = shipped.monsters.all.some(
    (one) => one.id === toId(name) || [one.name, ...one.aliases].map(fold).includes(fold(name)),
  );
  const own = taken ? `${name} (homebrew)` : name;
  if (!toId(name) || own.length > HOMEBREW_LIMITS.name)
    throw new Unanswered({ topic: 'name', label: 'Name', prompt: 'What is it called?', example: 'Bog wolf' });
  if (count) remarks.push(`The ${count} is how many were in that room, so it is not kept.`);
  if (taken) remarks.push(`The bot has its own ${name}, which stays as it is. Yours is ${own}.`);
  return own;
}

function hitDice({ hd, hp }: Figures, remarks: string[]): string | undefined {
  if (!hd) return hp && /^\d+$/.test(hp) ? `${hp} hp` : undefined;
  const [, dice = hd, points = hp] = /^([^(]*?) ?\((.*)\)$/.exec(hd) ?? [];
  if (points === undefined) return dice;
  const one = points.replace(/^hp:? ?/i, '');
  if (!/\d\D+\d/.test(one)) return `${dice} (${one.replace(/^(\d+)(?= each|$)/, '$1 hp')})`;
  remarks.push(`Hit points are rolled for each one, so “${points}” is not kept.`);
  return dice;
}

function attacks({ attacks, count, damage }: Figures, remarks: string[]): string | undefined {
  const listed = count ?? attacks;
  if (!damage) return listed?.replace(/\([^()]*\)/g, rangesAsDice);
  if (!listed) remarks.push('The line gives damage but no attacks, so by default each damage is one attack.');
  return pairedAttacks(listed ?? String(damage.split('/').length), damage);
}

/** An entry would drop words that run on from the score, and they may be an ability. */
function morale({ morale }: Figures): string | undefined {
  const [, words] = /^\d+ (?!or |to )(\p{L}.*)/u.exec(morale ?? '') ?? [];
  if (words) throw new ValueError(`“${words.slice(0, 100)}” follows its score.`);
  return morale;
}

function section({ name, text, rules }: Rider): string {
  return [heading(2, name), literal(text), rules && fenced('rules', rules)].filter(Boolean).join('\n\n');
}

function written(pasted: string, answers: Answers, shipped: Catalogue): StatLine {
  const remarks: string[] = [];
  const line = labelled(pasted);
  const name = nameOf(line.heading, answers, shipped, remarks);
  const figures = oneSize(line.figures, answers);
  const dialect = dialectOf(figures, answers);
  const { ac = figures.aac, bonus, thac0, saves } = figures;
  const stated = (text?: string): string | undefined => (/^by hd/i.test(text ?? '') ? undefined : text);
  const classSaves = saves && savesAs(saves, shipped);
  const undead = line.notes.some((note) => /(?:^|[.\n]\s*)[▶•-]? ?undead\s*(?:[.:;,]|$)/im.test(note));
  const converters: [Key, () => string | undefined][] = [
    ['armour', () => ac && armourClass(ac, dialect)],
    ['hitDice', () => hitDice(figures, remarks)],
    ['attacks', () => attacks(figures, remarks)],
    ['thac0', () => stated(thac0) ?? (bonus && `[${bonus}]`)],
    ['movement', () => figures.movement && movement(figures.movement, dialect)],
    ['saves', () => classSaves ?? stated(saves)],
    ['morale', () => morale(figures)],
    ['alignment', () => figures.alignment],
    ['xp', () => figures.xp?.replace(/ (?:each|ea)$/i, '')],
    ['numberAppearing', () => figures.appearing && rangesAsDice(figures.appearing)],
    ['treasure', () => figures.treasure],
    ['categories', () => (undead ? 'undead' : undefined)],
  ];
  const values = new Map(converters.map(([key, convert]) => [key, settled(key, answers, convert)]));
  if (dialect !== 'descending') remarks.push(`Ascending AC ${ac} is converted to ${values.get('armour')}.`);
  if (dialect === 'basic-fantasy' && figures.movement)
    remarks.push('Movement is read as feet a round, as in Basic Fantasy.');
  if (classSaves) remarks.push(`Saves are derived from “${saves}”.`);

  const special = line.notes.filter((note) => !/^undead\.?$/i.test(note)).join(' ');
  const riders = [
    ...ridersOf(readAttacks(values.get('attacks') ?? '')),
    ...(undead ? [UNDEAD] : []),
    ...(special ? [{ name: 'Special', text: special }] : []),
  ];
  remarks.push(...riders.flatMap(({ assumed }: Rider) => (assumed ? `By default, ${assumed}.` : [])));
  const fields = [...values].flatMap(([key, value]) =>
    value ? `- **${MONSTER_FIELDS[key].labels[0]}:** ${value}` : [],
  );
  const text = [heading(1, name), fields.join('\n'), ...riders.map(section)].join('\n\n');
  return { name: `${toId(name)}.md`, text: `${text}\n`, remarks };
}

/** A pasted stat line as a monster's entry, or the first thing that must be asked. It leaves out what the line does. */
export function readStatLine(pasted: string, answers: Answers, shipped: Catalogue): StatLine | { question: Question } {
  if (pasted.length > LONGEST_STAT_LINE)
    throw new InputError(`A stat line takes at most ${LONGEST_STAT_LINE} characters.`);
  try {
    return written(pasted, answers, shipped);
  } catch (error) {
    if (error instanceof Unanswered) return { question: error.question };
    throw error;
  }
}
