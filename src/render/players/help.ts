import type { Standpoint, TableView } from '../../table/view.ts';
import { joined, lines, list, type Markdown, md, paragraphs } from '../markdown.ts';
import type { Message } from '../message.ts';
import { JOIN, offers } from '../offers/offers.ts';
import { isConfronted } from '../standing.ts';
import { field } from './figures.ts';

const PLAYERS_TOPICS = ['See', 'Explore', 'Things', 'Encounters', 'Town', 'Table'] as const;
export const TOPICS = [...PLAYERS_TOPICS, 'Referee', 'Workshop'] as const;
export type Topic = (typeof TOPICS)[number];

interface Listed {
  name: string;
  topic?: Topic;
}

function commandList(commands: readonly Listed[], topics: readonly Topic[]): Markdown {
  return lines(
    ...topics.map((heading) => {
      const names = commands.filter(({ topic }) => topic === heading).map(({ name }) => name);
      return field(
        heading,
        joined(
          names.sort().map((name) => md`\`/${name}\``),
          ' ',
        ),
      );
    }),
  );
}

function adviceInBattle({ awaited }: TableView, name: string): Markdown {
  if (awaited.includes(name))
    return md`**The round is waiting for you.** Give ${name} an order. It is fought once everyone has.`;
  return md`**Your order is in.** You can change it until the round is fought, which waits on ${list(awaited)}.`;
}

/** What is wanted of one user just now. */
export function advice(view: TableView, { referee, character, benched, unvoted, rulings }: Standpoint): Markdown {
  if (view.paused) return md`**The game is paused** until its host resumes it.`;
  if (referee && view.heldUntil) return md`**An encounter is waiting for you.** \`/ref held\` shows it.`;
  if (rulings > 0) return md`**A player is waiting for a ruling.** \`/ref rulings\` opens the queue.`;
  if (unvoted) return md`**There is a proposal.** Tap Agree or Object.`;
  if (benched && !character) return md`**Your character is kept for you.** Tap Join to come back.`;
  if (!character && referee)
    return md`**You are the referee.** The bot rolls the dice and keeps the time. \`/look\` and \`/map\` show you what the players cannot see, and you may join as a player too.`;
  if (!character) return md`**Tap Join to make a character.** It takes a minute, and you can join at any point.`;
  const { name, hindered } = character;
  if (hindered === 'dead')
    return md`**${name} is dead.** Tap Join to make another character${view.unplayed && ', or take over a companion'}.`;
  if (hindered) return md`**${name} is ${hindered}**, and must wait for that to pass or for the others to help.`;
  if (view.encounter?.round) return adviceInBattle(view, name);
  if (isConfronted(view)) return md`**You have company.** Talk, fight, wait or run: anyone may choose for the party.`;
  if (view.town) return md`**The party is in town.** Once everyone has joined and is ready, anyone may set out.`;
  return md`**Anyone may move the party**, so there is no need to wait. Treasure earns most of your experience, and fights are deadly.`;
}

export function help(view: TableView, asker: Standpoint, commands: readonly Listed[]): Message {
  const { character, referee } = asker;
  const playing = character && character.hindered !== 'dead';
  return {
    title: 'What next?',
    text: paragraphs(
      advice(view, asker),
      md`The buttons under the latest post are enough to play. Commands do the same and more:`,
      commandList(commands, referee ? TOPICS : PLAYERS_TOPICS),
    ),
    tone: 'plain',
    ...(playing ? offers(view) : { buttons: [JOIN] }),
  };
}

export const HELP_WITHOUT_GAME: Message = {
  title: 'Delvepost',
  text: paragraphs(
    md`Delvepost referees B/X dungeon crawls, a post at a time. There is no game in this channel yet.`,
    md`One tap starts the starter adventure, with a party ready at its first door. \`/game start\` sets up your own, and \`/lookup\` and \`/roll\` work anywhere.`,
  ),
  tone: 'plain',
  buttons: [{ label: 'Start the adventure', command: 'quick-start', style: 'success' }],
};
