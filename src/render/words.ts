import type { Band, Named } from '../crawl/named.ts';
import type { Thing, Things } from '../crawl/things/thing.ts';
import type { D20Roll } from '../rules/attack-roll.ts';
import { COINS } from '../rules/belongings.ts';
import type { Check } from '../rules/dice/stream.ts';
import { type Inline, joined, list, type Markdown, md } from './markdown.ts';

/** A catalogue name in the middle of a sentence. Initialisms such as ESP keep their capitals. */
export function common(name: string): string {
  return name.replace(/^\p{Lu}(?!\p{Lu})/u, (initial) => initial.toLowerCase());
}

/** The same for a spell, whose every word may have a capital. */
export function commonSpell(name: string): string {
  return name.replace(/[^ -]+/g, common);
}

export function spellName(name: string): Markdown {
  return md`*${commonSpell(name)}*`;
}

/** "Ilse", "the troll", "goblin 2". */
export function who({ name, kind }: Named): string {
  if (kind === 'character') return name;
  return / \d+$/.test(name) ? common(name) : `the ${common(name)}`;
}

/** A band and its verb: "the troll flees", "the goblins flee". */
export function bandDoes(band: Band, one: string, many: string): string {
  return 'plural' in band ? `the ${common(band.plural)} ${many}` : `${who(band)} ${one}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-GB')} ${count === 1 ? one : many}`;
}

/** A mass noun borrows its measure from its plural: "suits of chainmail" gives "suit of chainmail". */
function oneOf(name: string, plural: string): string {
  const [, measure, stuff] = /^(\w+?)(?:(?<=ch|sh|ss|x)es|s) of (.+)$/.exec(plural) ?? [];
  return stuff?.toLowerCase() === name.toLowerCase() ? `${measure} of ${stuff}` : name;
}

/** "a torch", "an arrow", "a suit of chainmail", "3 torches". */
export function some({ name, plural, count }: { name: string; plural: string; count: number }): string {
  if (count !== 1) return counted(count, common(name), common(plural));
  if (name === plural) return common(name);
  const one = common(oneOf(name, plural));
  return `${/^[aeio]|^u(?!ni)/i.test(one) ? 'an' : 'a'} ${one}`;
}

/** Whoever is seen or sensed: "3 goblins", or a villain by name. */
export function sighted(crowd: Parameters<typeof some>[0] & { knownAs?: string }): string {
  return crowd.knownAs ?? some(crowd);
}

/** "a chest", "the quartermaster's box", "chest 2". */
export function container(label: string): string {
  if (/ \d+$|^(the|an?) /i.test(label)) return label;
  return /['’]s? |^\p{Lu}/u.test(label) ? `the ${label}` : some({ name: label, plural: `${label}s`, count: 1 });
}

export function thing(item: Thing): string {
  const worth = item.value?.toLocaleString('en-GB');
  return worth ? `${some(item)} (${worth} gp${item.count > 1 ? ' each' : ''})` : some(item);
}

/** Those that read alike are counted together. */
export function thingsOneByOne({ coins, items }: Things): Inline[] {
  const piles = new Map<string, Thing>();
  for (const item of items) {
    const key = thing({ ...item, count: 1 });
    piles.set(key, { ...item, count: item.count + (piles.get(key)?.count ?? 0) });
  }
  return [...COINS.map((coin) => !!coins[coin] && md`${coins[coin]} ${coin}`), ...[...piles.values()].map(thing)];
}

export function things(pile: Things): Markdown {
  return list(thingsOneByOne(pile));
}

export function isNothing({ coins, items }: Things): boolean {
  return items.length === 0 && COINS.every((coin) => !coins[coin]);
}

export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`;
}

/** "d6: 2, needs 1–3", with every try listed if there were several. */
export function checkWorking(...tries: Check[]): string {
  const { sides = 0, needs = 0 } = tries[0] ?? {};
  return `d${sides === 100 ? '%' : sides}: ${tries.map(({ die }) => die).join(', ')}, needs ${needs > 1 ? `1–${needs}` : needs}`;
}

export function withBonus(die: number, bonus: number): string {
  return `${die}${bonus ? signed(bonus) : ''}`;
}

/** "d20: 14+1, needs 15". */
export function d20Working({ die, bonus, needs }: D20Roll): string {
  return `d20: ${withBonus(die, bonus)}, needs ${needs}`;
}

/** "d20: 3, 9+1; needs 13 or 15". */
export function d20sWorking(rolls: readonly D20Roll[]): Markdown {
  const dice = rolls.map(({ die, bonus }) => withBonus(die, bonus));
  return md`d20: ${joined(dice, ', ')}; needs ${joined([...new Set(rolls.map(({ needs }) => needs))], ' or ')}`;
}

/** An effect's kind or an option's id, as words. */
export function spaced(id: string): string {
  return id.replace(/[-_]/g, ' ');
}
