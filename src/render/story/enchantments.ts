import type { EnchantmentEvent } from '../../crawl/vocabulary/enchantments/events.ts';
import { md } from '../markdown.ts';
import { counted, some, who } from '../words.ts';
import { type Narrators, subject } from './narrators.ts';

function aKindOf(name: string): string {
  return some({ name, plural: `${name}s`, count: 1 });
}

export const enchantments: Narrators<EnchantmentEvent> = {
  'won-over': (event) => md`**${subject(event.who)} joins the party**, at its head.`,
  'turned-hostile': (event) => md`**${subject(event.who)} turns on the party.**`,
  'slipped-away': (event) => md`${subject(event.who)} owes the party nothing more, and is gone.`,
  summoned: (band) => md`The call is answered by **${some(band)}**.`,
  unsummoned: (event) => md`${subject(event.who)} is unmade.`,
  'too-many-followers': ({ most }) => md`No side can lead more than ${most} followers.`,
  transformed: ({ into, ...event }) => md`${subject(event.who)} becomes **${aKindOf(into)}**.`,
  'turns-on-friends': (event) => md`${subject(event.who)} rounds on a friend.`,
  dithers: (event) => md`${subject(event.who)} stands in a daze.`,
  'warded-off': ({ attacker, ...event }) => md`${subject(attacker)} cannot get past the ward on ${who(event.who)}.`,
  'double-burst': ({ attacker, left, ...event }) =>
    md`${subject(attacker)} bursts a double of ${who(event.who)}${left > 0 && `, leaving ${counted(left, 'more', 'more')}`}.`,
  'stopped-by-wall': (event) => md`The wall is in the way of ${who(event.who)}.`,
  'crossed-wall': (event) => md`**${subject(event.who)} comes through the wall.**`,
  'withstood-dispelling': (event) => md`A spell on ${who(event.who)} is too strong to undo.`,
  'brought-back': (event) => md`**${subject(event.who)} breathes again**, with 1 hp.`,
  reborn: ({ as, level, ...event }) =>
    md`**${subject(event.who)} lives again**, as ${aKindOf(as)}${!!level && ` of level ${level}`}.`,
};
