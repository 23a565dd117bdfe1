import type { RefereeEvent, StockedLine } from '../../crawl/referee/events.ts';
import { capitalised, joined, lines, list, type Markdown, md } from '../markdown.ts';
import { checkWorking, common, counted, some, thing, who } from '../words.ts';
import type { Narrators } from './narrators.ts';

const UNPEOPLED = {
  empty: 'empty',
  monster: 'monsters',
  trap: 'a trap, for you to design',
  special: 'something special, for you to design',
};

function stockedLine({ key, name, contents, treasure, monsters, npcParty }: StockedLine): Markdown {
  const rivals = npcParty && counted(npcParty.count, `${npcParty.kind} adventurer`);
  const found = monsters.length > 0 ? list(monsters.map(some)) : (rivals ?? UNPEOPLED[contents]);
  return md`**${key}**${name && md` ${name}`}: ${found}${treasure && !npcParty && ', with treasure'}`;
}

export const refereeing: Narrators<RefereeEvent> = {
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
};
