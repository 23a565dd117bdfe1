import type { MagicEvent } from '../../crawl/magic/events.ts';
import { list, md, prose } from '../markdown.ts';
import { common, spellName, who } from '../words.ts';
import { type Narrators, subject } from './narrators.ts';

export const magic: Narrators<MagicEvent> = {
  feat: ({ kind, name, on, ...event }) => {
    const deed = {
      spell: md`casts ${spellName(name)}`,
      item: md`uses the ${common(name)}`,
      ability: md`${event.who.kind === 'monster' ? 'uses its' : 'calls on'} **${common(name)}**`,
    }[kind];
    return md`${subject(event.who)} ${deed}${on && md` on ${typeof on === 'string' ? on : who(on)}`}.`;
  },
  disrupted: ({ name, ...event }) => md`${subject(event.who)} is interrupted, and ${spellName(name)} is lost.`,
  'nothing-happens': () => md`Nothing seems to happen.`,
  'out-of-range': ({ name, ...event }) =>
    md`${subject(event.who)} has no target in range, and keeps ${spellName(name)} for later.`,
  'left-to-referee': ({ name, text }) => md`**For the referee to rule on: ${name}.** ${prose(text)}`,
  identified: ({ was, name }) => md`The ${common(was)} proves to be: **${name}**.`,
  unreadable: (event) =>
    md`${who(event.who)} cannot make it out. Arcane runes take *read magic*, and prayers a cleric.`,
  'scroll-read': ({ spells }) => md`It holds ${list(spells.map((spell) => spellName(spell)))}, ready for \`/cast\`.`,
  miscast: (event) => md`${who(event.who)} stumbles over the words, and the spell goes up in smoke.`,
  spent: ({ name }) => md`The ${common(name)} goes dull: that was its last charge.`,
  turning: ({ roll, hitDice, ...event }) =>
    hitDice
      ? md`${subject(event.who)} raises a holy symbol, and the dead feel it (2d6: ${roll}, for ${hitDice} hit dice).`
      : md`${subject(event.who)} raises a holy symbol, to no effect (2d6: ${roll}).`,
};
