import type { PowerEvent } from '../../crawl/powers/events.ts';
import type { Save } from '../../rules/catalogue/entry.ts';
import { capitalised, md } from '../markdown.ts';
import { counted, d20Working, spaced, who } from '../words.ts';
import { type Narrators, subject } from './narrators.ts';

export const SAVES: Record<Save, string> = {
  death: 'death or poison',
  wands: 'wands',
  paralysis: 'paralysis or stone',
  breath: 'breath',
  spells: 'spells',
};

export const powers: Narrators<PowerEvent> = {
  harmed: ({ harm: { amount, defence }, by, ...event }) => {
    if (defence === 'immune') return capitalised(md`${who(event.who)} is unharmed.`);
    return capitalised(
      md`${who(event.who)} takes **${amount}**${by && md` ${spaced(by)}`} damage${defence && ', less than it should be'}.`,
    );
  },
  healed: ({ amount, ...event }) => capitalised(md`${who(event.who)} recovers **${amount}** hp.`),
  saved: ({ against, roll, ...event }) =>
    capitalised(
      md`${who(event.who)} ${roll?.passed === false ? 'fails to save' : 'saves'} against ${SAVES[against]}${roll && md` (${d20Working(roll)})`}.`,
    ),
  'effect-began': ({ kind, ...event }) => capitalised(md`${who(event.who)} is now **${spaced(kind)}**.`),
  'effect-ended': ({ kind, ...event }) => capitalised(md`${who(event.who)} is no longer ${spaced(kind)}.`),
  unaffected: (event) => capitalised(md`${who(event.who)} is unaffected.`),
  drained: ({ levels, level, ...event }) =>
    md`**${subject(event.who)} is drained** of ${counted(levels, 'level')}${!!level && `, down to level ${level}`}.`,
  tale: ({ text, user, target }) => {
    const filled = text.replace(/\{(user|target)\}/g, (_, role) => {
      const creature = role === 'user' ? user : target;
      return creature ? who(creature) : 'something';
    });
    return capitalised(md`${filled}`);
  },
  regenerated: (event) => md`The wounds of ${who(event.who)} are closing.`,
  rose: (event) => capitalised(md`**${who(event.who)} rises again.**`),
  'burned-for-good': ({ atLeisure, ...event }) =>
    atLeisure
      ? md`The party keeps at it until **${who(event.who)} is burned for good**.`
      : capitalised(md`**${who(event.who)} is burned for good**, and will not rise again.`),
};
