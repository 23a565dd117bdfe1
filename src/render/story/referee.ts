import type { RefereeEvent } from '../../crawl/referee/events.ts';
import { capitalised, joined, list, md } from '../markdown.ts';
import { checkWorking, common, counted, thing, things, who } from '../words.ts';
import { type Narrators, subject } from './narrators.ts';
import { rulings } from './rulings.ts';

const MOST_NAMED = 3;
const STIRRINGS = { opens: 'swings open', shuts: 'swings shut', gives: 'gives a click' };

export const refereeing: Narrators<RefereeEvent> = {
  ...rulings,
  'hidden-roll': ({ purpose, roll, ...event }) =>
    capitalised(
      md`${joined([event.who && who(event.who), purpose], ', ')}: ${roll.passed ? 'yes' : 'no'} (${checkWorking(roll)})`,
    ),
  'party-ready': ({ level, members }) => {
    const names = members.map(({ name, className, hp }) => md`**${name}** the ${common(className)} (${hp} hp)`);
    return md`A party of level ${level} stands ready: ${list(names)}.`;
  },
  'flag-set': ({ key, value }) => md`The flag ${key} is now ${JSON.stringify(value)}.`,
  granted: (event) => md`${who(event.who)} receives ${thing(event.thing)}.`,
  'taken-away': (event) => md`${who(event.who)} loses ${things(event.things)}.`,
  revived: (event) => md`**${subject(event.who)} lives again**, with ${event.hp} hp.`,
  dismissed: ({ who: gone }) =>
    capitalised(
      md`${gone.length > MOST_NAMED ? counted(gone.length, 'foe') : list(gone.map(who))} ${gone.length > 1 ? 'are' : 'is'} gone.`,
    ),
  'door-set': ({ what, position }) => md`The ${what} is now ${position}.`,
  'door-stirred': ({ what, how }) => md`The ${what} ${STIRRINGS[how]}.`,
  'party-moved': () => md`The referee moves the party.`,
  'time-passed': ({ amount, unit, interrupted }) =>
    interrupted ? md`Time passes.` : md`${counted(amount, unit.slice(0, -1))} ${amount === 1 ? 'passes' : 'pass'}.`,
  revealed: ({ what }) => md`The party notices something: **${what}**.`,
};
