import type { ItemEvent } from '../../crawl/vocabulary/items/events.ts';
import { list, md } from '../markdown.ts';
import { common, spellName, who } from '../words.ts';
import { type Narrators, subject } from './narrators.ts';

export const items: Narrators<ItemEvent> = {
  'curse-took-hold': ({ item, ...event }) =>
    md`**${subject(event.who)} is cursed**, and cannot be rid of the ${common(item)} until that is lifted.`,
  'curse-let-go': ({ item, ...event }) =>
    md`The ${common(item)} lets go of ${who(event.who)}. Using it again would bring the curse back.`,
  'potions-mixed': (event) => md`The two potions curdle inside ${who(event.who)}, and both are wasted.`,
  'alignment-changed': ({ alignment, ...event }) => md`${subject(event.who)} turns **${alignment}**.`,
  'prime-rerolled': ({ score, value, ...event }) =>
    md`${subject(event.who)} is changed, and now has **${score.toUpperCase()} ${value}**.`,
  'item-vanished': ({ item, ...event }) => md`${subject(event.who)} finds that the **${common(item)}** has vanished.`,
  disenchanted: ({ item, ...event }) =>
    md`The magic drains for ever from the **${common(item)}** that ${who(event.who)} carries.`,
  devoured: (event) => md`${subject(event.who)} feels the bag go slack. **The treasure in it is gone.**`,
  'spell-turned': ({ caster, ...event }) => md`The spell rebounds from ${who(event.who)} onto ${who(caster)}.`,
  'spells-stored': ({ spells }) => md`It takes in ${list(spells.map((spell) => spellName(spell)))}.`,
  quenched: () => md`Its power dies away.`,
  imprisoned: (event) => md`**${subject(event.who)} is drawn in**, and trapped.`,
};
