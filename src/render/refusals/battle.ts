import type { BattleReason } from '../../crawl/battle/reasons.ts';
import { list, md } from '../markdown.ts';
import { common } from '../words.ts';
import type { Wordings } from './wording.ts';

const OFFERS = { gold: 'that much gold', food: 'any food', treasure: 'any coins to drop', oil: 'oil and a flame' };

export const battling: Wordings<BattleReason> = {
  'no-foes': ({ typed }, { byReferee }) => {
    const text = typed ? md`There is no ${typed} in sight.` : md`There are no monsters in sight.`;
    if (!byReferee || !typed) return text;
    return {
      text: md`${text} As referee, you can bring one in.`,
      buttons: [{ label: 'Spawn', command: 'ref spawn', options: { monster: typed }, style: 'danger' }],
    };
  },
  'in-battle': () => md`Not in the middle of a fight. Give an order for this round, or flee.`,
  'foes-bar-the-way': () => md`Not with enemies about to attack. Talk, fight or flee.`,
  'no-battle': () => md`There is no fight going on.`,
  'already-spoken': ({ name }) => md`They have heard ${name} out. Let someone else speak, or make an offer.`,
  'nothing-to-offer': ({ offer }) => md`The party does not have ${OFFERS[offer]}.`,
  'no-ammunition': ({ weapon }) => md`There is nothing left to shoot from the ${common(weapon)}.`,
  'weapon-elsewhere': ({ name, weapon, others }) =>
    md`${name} has no ${common(weapon)} to attack with. Only ${list(others)} can give that order.`,
  'no-flame': () => md`That needs a flame, and the party has neither a light nor a tinder box.`,
};
