import type { Setting } from '../crawl/dungeon/adventure.ts';
import type { Told } from '../crawl/events.ts';
import type { RefereesNotes } from '../crawl/views/referee-view.ts';
import { joined, lines, list, md, paragraphs, prose } from './markdown.ts';
import type { Message } from './message.ts';
import { narrate } from './story/narrate.ts';
import { counted } from './words.ts';

export function withNotes(
  seen: Message,
  { key, notes, secretDoors, trap, hiddenCaches, foes }: RefereesNotes,
): Message {
  const secrets = lines(
    notes && prose(notes),
    secretDoors.length > 0 && md`Unfound secret door: ${list(secretDoors)}.`,
    trap && md`Unfound trap: ${trap}.`,
    hiddenCaches > 0 && md`Unfound: ${counted(hiddenCaches, 'hidden cache')}.`,
    joined(
      foes.map(({ name, hp, maxHp }) => md`${name} ${hp}/${maxHp}`),
      ' · ',
    ),
  );
  const heading = md`**For the referee${key && md`: room ${key}`}**`;
  return {
    ...seen,
    tone: 'secret',
    text: paragraphs(seen.text, lines(heading, secrets.source ? secrets : 'Nothing is hidden here.')),
  };
}

export function hiddenRolls(told: readonly Told[]): Message {
  const rolls = told.map(({ event }) => event).filter(({ type }) => type === 'hidden-roll');
  return {
    title: 'Behind the screen',
    text: rolls.length > 0 ? narrate(rolls) : md`No hidden dice have been rolled lately.`,
    tone: 'secret',
  };
}

/** For whoever has started a game. `setting` is given only if they referee it. */
export function welcome(setting?: Setting): Message {
  if (!setting)
    return { text: md`The game is open, and the bot will referee it. Join in with everyone else.`, tone: 'secret' };
  return {
    text: paragraphs(
      md`The game is open, and you are its referee. Only you can see messages like this one.`,
      setting.notes ? prose(setting.notes) : md`Any room that is not keyed stays empty until you stock it.`,
    ),
    tone: 'secret',
    buttons: [
      { label: 'Stock level 1', command: 'stock level', options: { number: 1 }, style: 'primary' },
      { label: "Referee's map", command: 'map', options: { secrets: true } },
    ],
  };
}

export function readyPartyWelcome(name: string): Message {
  const text = md`You play **${name}**, and the others follow your lead. Friends can \`/join\` at any time. You are also the referee, so \`/stock level 1\` and \`/ref spawn\` are yours to try. To begin at first level instead, use \`/game end\` and then \`/game start\`.`;
  return { text, tone: 'secret' };
}
