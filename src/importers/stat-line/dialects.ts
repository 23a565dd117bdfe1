import { split, ValueError } from '../../codex/entries/values.ts';
import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import { sum } from '../../rules/sum.ts';
import { savesForHitDice } from '../../rules/tables/hit-dice.ts';
import type { Figures } from './labels.ts';
import { type Answers, answerTo } from './questions.ts';

// Each of these turns a figure as some family of games prints it into the form that a monster's entry takes.

/** What an armour class is taken from to give the descending one. Basic Fantasy's starts at 11, and the others' at 10. */
const ASCENDING = { ascending: 19, 'basic-fantasy': 20 } as const;
export type Dialect = 'descending' | keyof typeof ASCENDING;

/** No ascending armour class is this low, and no descending one this high. */
const SURELY = { descending: 4, ascending: 11 };

export function dialectOf(
  { ac, aac, count, damage, movement = '', saves = '', thac0 }: Figures,
  answers: Answers,
): Dialect {
  if (!ac) return aac ? 'ascending' : 'descending';
  const value = Number.parseInt(ac, 10);
  if (Number.isNaN(value) || ac.includes('[') || value <= SURELY.descending) return 'descending';
  const byTurn = /^\d+'? ?\(\d+'?\)/.test(movement);
  if (value < SURELY.ascending && (thac0 || byTurn || /^D ?\d+,? ?W/i.test(saves))) return 'descending';
  if (value >= SURELY.ascending && count && damage && !byTurn) return 'basic-fantasy';
  const options = [
    ...(value < SURELY.ascending ? [{ label: `Descending (AC ${value})`, value: 'descending' }] : []),
    { label: `Ascending from 10 (AC ${ASCENDING.ascending - value})`, value: 'ascending' },
    { label: `Basic Fantasy (AC ${ASCENDING['basic-fantasy'] - value})`, value: 'basic-fantasy' },
  ];
  const asked =
    value < SURELY.ascending ? `Is AC ${value} descending or ascending?` : `Which ascending scale is AC ${value} on?`;
  const prompt = `${asked} In brackets is what it would be in B/X, where lower is better.`;
  return answerTo({ topic: 'dialect', label: 'Armour class', prompt, options }, answers) as Dialect;
}

export function armourClass(text: string, dialect: Dialect): string {
  const [, first, bracketed] = /^(\d+) ?\[(-?\d+)\]$/.exec(text) ?? [];
  if (Number(first) > Number(bracketed) && Number(first) >= SURELY.ascending) return `${bracketed} [${first}]`;
  if (dialect === 'descending') return text.replace(/ ?\(\D*\)$/, '');
  return text
    .replace(/ ?\(\D*\)$/, '')
    .replace(/\((\d+)\)$/, '($1 unarmoured)')
    .replace(/\d+/g, (value) => String(ASCENDING[dialect] - Number(value)));
}

/** Basic Fantasy gives feet a round, and then perhaps a turning distance in brackets. */
export function movement(text: string, dialect: Dialect): string {
  if (/^\d+"/.test(text)) return text.replace(/(\d+)"/g, "$10'");
  if (dialect !== 'basic-fantasy') return text;
  const rates = [...text.replace(/\([^()]*\)/g, '').matchAll(/([a-z][a-z ]*)?(\d+)/gi)].map(([, mode = '', feet]) => {
    const named = mode.toLowerCase().replace(/^ft\b/, '').trim().replace('armored', 'armoured');
    return `${Number(feet) * 3}' (${feet}') ${{ fly: 'flying', swim: 'swimming' }[named] ?? named}`.trim();
  });
  return rates.join(' / ') || text;
}

/** Older modules print the range of a roll: `2-8` is 2d4, and `2-7` is 1d6+1. */
export function rangesAsDice(text: string): string {
  return text.replace(/(?<![\dd])(\d+)-(\d+)(?![\dd])/g, (range, from: string, to: string) => {
    const [least, most] = [Number(from), Number(to)];
    for (let count = Math.min(least, 20); count > 0; count--) {
      const sides = (most - least) / count + 1;
      if ([2, 3, 4, 6, 8, 10, 12, 20, 100].includes(sides) && (sides > 2 || count === 1))
        return `${count}d${sides}${least > count ? `+${least - count}` : ''}`;
    }
    return range;
  });
}

/** Attacks and their damage in two lists: `2 claws/1 bite` with `1d4/1d4/1d8`, or with `1d4/1d8`. */
export function pairedAttacks(attacks: string, damage: string): string {
  const harms = split(rangesAsDice(damage), /[/,]/);
  const kinds = split(attacks, /[/,]| or /).map((kind) => {
    const [, count = '1', name = '', rider] = /^(\d+)? ?(?:[×x] )?(.*?)(?: ?\+ ?(.*))?$/.exec(kind) ?? [];
    return { count: Number(count), name: (count === '1' ? name : name.replace(/(?<!s)s$/, '')) || 'attack', rider };
  });
  const total = sum(kinds, ({ count }) => count);
  const oneByOne = harms.length === total && total > kinds.length;
  if (!oneByOne && harms.length !== kinds.length && harms.length !== 1)
    throw new ValueError(`It has ${total} attacks, but damage for ${harms.length}.`);
  let next = 0;
  const written = kinds.flatMap(({ count, name, rider }, at) => {
    const own = oneByOne
      ? harms.slice(next, next + count)
      : Array<string>(Math.min(count, 1000)).fill(harms[at] ?? harms[0] ?? '');
    next += count;
    return [...new Set(own)].map((harm) => {
      const outcome = harm.replace(new RegExp(`(?<=\\d) ${name.replace(/\W/g, '.')}s?$| each$`, 'i'), '');
      const besides = rider && !outcome.includes(rider) ? ` + ${rider}` : '';
      return `${own.filter((one) => one === harm).length} × ${name} (${outcome}${besides})`;
    });
  });
  return written.join(/ or /.test(attacks) ? ' or ' : ', ');
}

/** `F1`, `Cleric: 4` or `NM`, as that class's row of saves. Gives nothing for any other form. */
export function savesAs(text: string, catalogue: Catalogue): string | undefined {
  const [, typed = '', level] = /^(?:as )?([a-z][a-z -]*?):? ?(\d+)$/i.exec(text) ?? [];
  const wanted = typed.toLowerCase().replace(/^mu$/, 'm').replace(' ', '-');
  const { levels } = (typed && catalogue.classes.all.find(({ id }) => id.startsWith(wanted))) || {};
  const row = levels?.[Math.min(Number(level), levels.length) - 1];
  const isNormal = /^(?:N[MH]|normal (?:hu)?man|F ?0)$/i.test(text);
  const saves = isNormal ? savesForHitDice(catalogue, 0) : row?.saves;
  return saves && `D${saves.death} W${saves.wands} P${saves.paralysis} B${saves.breath} S${saves.spells} (${text})`;
}
