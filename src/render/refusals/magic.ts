import type { MagicReason } from '../../crawl/magic/reasons.ts';
import { md } from '../markdown.ts';
import { common, spellName } from '../words.ts';
import type { Wordings } from './wording.ts';

export const magic: Wordings<MagicReason> = {
  'needs-referee': ({ name }) =>
    md`${name} needs a human's judgement, and this game has no referee. Nothing was spent.`,
  'no-spell-ready': ({ name }) => md`${name} has no spell ready. Casters get theirs back after a night's \`/rest\`.`,
  'no-target': ({ name }) => md`There is nothing here to aim ${spellName(name)} at. Nothing was spent.`,
  'nothing-to-use': ({ name }) => md`${name} carries nothing to drink, read or wave about.`,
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
