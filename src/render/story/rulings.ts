import type { Question, RulingEvent, StandIn, Verdict } from '../../crawl/referee/events.ts';
import { aside, joined, lines, type Markdown, md, mention, moment } from '../markdown.ts';
import { checkWorking } from '../words.ts';
import { type Narrators, subject } from './narrators.ts';

const STAND_INS: Record<StandIn, string> = {
  'no-referee': 'There is no referee',
  away: 'The referee is away',
  alone: 'The referee is playing alone',
  deadline: 'The referee has not answered in time',
  'queue-full': "The referee's queue is full",
};

export function questionText({ who, action }: Question): Markdown {
  return md`**${subject(who)}** tries: ${aside(action)}`;
}

function difficulty(modifier: number): string {
  return modifier === 0 ? '' : modifier > 0 ? 'hard ' : 'easy ';
}

function answer(verdict: Verdict): Markdown | undefined {
  if (verdict.kind === 'words') return undefined;
  if (verdict.kind === 'plain') return md`**${verdict.yes ? 'yes' : 'no'}**`;
  const { roll } = verdict;
  const dice =
    verdict.kind === 'chance'
      ? `${roll.needs}-in-6`
      : `${difficulty(verdict.modifier)}${verdict.ability.toUpperCase()} check`;
  return md`**${roll.passed ? 'yes' : 'no'}** (${dice}, ${checkWorking(roll)})`;
}

function handed(by: string, to: string, role: string): Markdown {
  return by === to
    ? md`**${mention(by)} takes over as ${role}.**`
    : md`**${mention(by)} makes ${mention(to)} the ${role}.**`;
}

export const rulings: Narrators<RulingEvent> = {
  attempted: ({ question }) => questionText(question),
  'ruling-awaited': ({ due }) => md`⏳ Play goes on. Unless the referee answers first, the bot rules ${moment(due)}.`,
  ruled: ({ question, verdict, standIn }) => {
    const result = answer(verdict);
    return lines(
      question && questionText(question),
      result &&
        (standIn
          ? md`${STAND_INS[standIn]}, so the bot rolls: ${result}. It changes nothing else, and what follows is up to the table.`
          : md`The referee ${verdict.kind === 'plain' ? 'says' : 'rolls'}: ${result}.`),
    );
  },
  said: ({ who, words }) => md`**${subject(who)}:** “${words.replace(/^["“]([^"“”]+)["”]$/, '$1')}”`,
  narrated: ({ words }) => md`**Referee:** ${aside(words)}`,
  whispered: ({ users: [to] }) => md`The referee whispers to ${mention(to)}.`,
  'referee-changed': ({ by, referee }) =>
    referee
      ? joined([handed(by, referee, 'referee'), "A referee can see the dungeon's secrets."], ' ')
      : md`**${mention(by)} hands the refereeing to the bot.** Nobody can see the dungeon's secrets now.`,
  'host-changed': ({ by, host }) => handed(by, host, 'host'),
};
