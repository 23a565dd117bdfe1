import type { Ability, Entry, Rules } from '../rules/catalogue/entry.ts';
import type { Item } from '../rules/catalogue/item.ts';
import type { Spell } from '../rules/catalogue/spell.ts';

/** Who makes an ability act: the bot, nobody (it has no effect on dungeon play), a human, or the bot and a human. */
export type Handling = 'automated' | 'flavour' | 'referee' | 'partly';
export type Automation = 'full' | 'partial' | 'none';

export function handlingOf(rules: Rules | undefined): Handling {
  const keys = Object.keys(rules ?? {});
  if (keys.length === 0) return 'referee';
  // Terms of use by themselves only hand a power to the referee.
  if (keys.includes('referee')) return keys.some((key) => key !== 'referee' && key !== 'use') ? 'partly' : 'referee';
  return keys.length === 1 && rules?.flavour === true ? 'flavour' : 'automated';
}

/** Everything an entry does beyond its figures. A spell or a magic item is itself such a thing. */
export function abilitiesOf(entry: Entry | Spell | Item): Ability[] {
  const itself = { name: entry.name, text: entry.description, ...(entry.rules && { rules: entry.rules }) };
  const isSpell = 'fields' in entry;
  // A spell or magic item whose blocks stand under its sections has said there what it does.
  const acts = entry.rules || ((isSpell || ('magic' in entry && entry.magic)) && entry.abilities.length === 0);
  return [...(acts ? [itself] : []), ...entry.abilities, ...(isSpell && entry.reversed ? [entry.reversed] : [])];
}

/** How much of an entry the bot plays without a referee. */
export function automationOf(entry: Entry | Spell | Item): Automation {
  const handlings = abilitiesOf(entry).map(({ rules }) => handlingOf(rules));
  if (handlings.every((handling) => handling === 'automated' || handling === 'flavour')) return 'full';
  return handlings.some((handling) => handling === 'automated' || handling === 'partly') ? 'partial' : 'none';
}
