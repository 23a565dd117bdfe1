import type { RefereeEvent, StockedLine } from '../../crawl/referee/events.ts';
import { capitalised, joined, lines, list, type Markdown, md } from '../markdown.ts';
import { checkWorking, common, counted, some, thing, things, who } from '../words.ts';
import { type Narrators, subject } from './narrators.ts';
import { rulings } from './rulings.ts';

const UNPEOPLED = {
  empty: 'empty',
  monster: 'monsters',
  trap: 'a trap, for you to design',
  special: 'something special, for you to design',
};

const MOST_NAMED = 3;
const STIRRINGS = { opens: 'swings open', shuts: 'swings shut', gives: 'gives a click' };

function stockedLine({ key, name, contents, treasure, monsters, npcParty }: StockedLine): Markdown {
  const rivals = npcParty && counted(npcParty.count, `${npcParty.kind} adventurer`);
  const found = monsters.length > 0 ? list(monsters.map(some)) : (rivals ?? UNPEOPLED[contents]);
  return md`**${key}**${name && md` ${name}`}: ${found}${treasure && !npcParty && ', with treasure'}`;
}

export const refereeing: Narrators<RefereeEvent> = {
  ...rulings,
  'hidden-roll': ({ purpose, roll, ...event }) =>
    capitalised(
      md`${joined([event.who && who(event.who), purpose], ', ')}: ${roll.passed ? 'yes' : 'no'} (${checkWorking(roll)})`,
    ),
  stocked: ({ level, only, rooms, keyed, visited }) => {
    if (only && rooms.length === 0)
      return md`Room ${only} is left alone, because ${keyed > 0 ? 'it has its contents already' : 'the party has been there'}.`;
    const spared = list([keyed > 0 && counted(keyed, 'keyed room'), visited > 0 && counted(visited, 'visited room')]);
    return lines(
      rooms.length > 0
        ? md`**Stocked ${counted(rooms.length, 'room')} on level ${level}.**`
        : md`**Nothing is left to stock on level ${level}.**`,
      ...rooms.map(stockedLine),
      keyed + visited > 0 && md`Left alone: ${spared}.`,
    );
  },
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
