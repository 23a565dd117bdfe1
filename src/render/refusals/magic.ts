import type { MagicReason } from '../../crawl/magic/reasons.ts';
import { list, md } from '../markdown.ts';
import { common, spellName } from '../words.ts';
import type { Wordings } from './wording.ts';

const SPELL_LESS = {
  spent: md`has no spell ready. Spells come back after a night's \`/rest\`.`,
  'too-junior': md`has no spells yet. They come at a higher level.`,
  'no-caster': md`casts no spells.`,
};

export const magic: Wordings<MagicReason> = {
  'needs-referee': ({ name }) =>
    md`${name} needs a human's judgement, and this game has no referee. Nothing was spent.`,
  'no-spell-ready': ({ name, why, others }) =>
    md`${name} ${SPELL_LESS[why]}${others.length > 0 && md` Only ${list(others)} can cast one now.`}`,
  'no-target': ({ name }) => md`There is nothing here to aim ${spellName(name)} at. Nothing was spent.`,
  'nothing-to-use': ({ name, others }) =>
    md`${name} carries nothing to drink, read or wave about.${others.length > 0 && md` Ask ${list(others)}.`}`,
  unhurt: ({ name }, { asked }) => ({
    text: md`${name} is not hurt, so nothing was spent.`,
    buttons: [{ ...asked, label: 'Use it anyway', options: { ...asked.options, target: name } }],
  }),
  'no-use': ({ name }) =>
    md`The ${common(name)} has no power that you can call on. \`/equip\` wears or wields a thing, and \`/light\` lights it.`,
  'used-up-today': ({ name }) => md`${name} cannot be used again today.`,
  recharging: ({ name }) => md`${name} has yet to regain its power. Nothing was spent.`,
  stuck: ({ name }) =>
    md`A curse binds the ${common(name)} to its owner. *Remove curse* lifts it, from a caster or at the \`/temple\`.`,
  'too-dark-to-read': () => md`It is too dark to read. \`/light\` a torch first.`,
  'cannot-turn': ({ name }) => md`${name} has no power over the undead.`,
  'needs-holy-symbol': ({ name }) => md`${name} needs a holy symbol for that.`,
  'cannot-hide': ({ name }) => md`${name} has no skill at hiding. \`/withdraw\` goes to the rear.`,
};
