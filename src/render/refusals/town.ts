import { TEMPLE_REACH_DAYS } from '../../crawl/town/raise.ts';
import type { TownReason } from '../../crawl/town/reasons.ts';
import { md } from '../markdown.ts';
import type { Button } from '../message.ts';
import { common, counted, spaced } from '../words.ts';
import type { Wordings } from './wording.ts';

const SELL: Button = { label: 'Sell something', command: 'shop sell' };

export const town: Wordings<TownReason> = {
  'not-in-town': () => md`That can only be done in town.`,
  'too-poor': ({ price, has, pooled, partyCanPay }, { asked }) => ({
    text: md`That costs ${price} gp, and ${pooled ? 'the whole party has' : 'your purse holds'} ${has} gp.`,
    buttons: partyCanPay
      ? [{ ...asked, label: 'Pay from party funds', options: { ...asked.options, pool: true }, style: 'primary' }, SELL]
      : [SELL],
  }),
  'no-market': ({ item }) => md`Nobody in town will put a price on the ${common(item)}.`,
  worthless: ({ item }) => md`That many ${common(item)} would not fetch a gold piece.`,
  'well-stocked': () => md`The party has all the light, food and ammunition that it needs.`,
  'no-patient': ({ service }) =>
    service === 'raise dead' || service === 'burial' ? md`Nobody is dead.` : md`Nobody needs treating for ${service}.`,
  'beyond-healing': ({ name, because }) => md`No prayer will heal ${name} while ${spaced(because)}.`,
  'dead-too-long': ({ name, days }) =>
    md`${name} has been dead for ${counted(days, 'day')}, and the temple can raise nobody after ${TEMPLE_REACH_DAYS}.`,
  'no-body': ({ name }) => md`There is nothing left of ${name} to raise.`,
  'not-yours-to-bury': ({ name }) =>
    md`Whether ${name} is buried or raised is for their player to say, until they join with someone new. The dead hold nobody up meanwhile.`,
  'nobody-hurt': () => md`Nobody has wounds that rest would mend.`,
  'no-spells': ({ name }) => md`${name} has no spells to prepare.`,
  'too-many-spells': ({ level, slots }) => md`There is room for only ${counted(slots, 'spell')} of level ${level}.`,
  'no-lesson': ({ name }) => md`${name} has no new spell to choose. One comes with each new spell slot.`,
  'retainer-limit': ({ name, most }) => md`With that charisma, ${name} can keep at most ${counted(most, 'retainer')}.`,
  outranked: ({ name, level }) => md`${name} will work only for someone of level ${level} or higher.`,
};
