import type { Motion, StandingOrders, TableEvent, Weight } from '../../crawl/table-events.ts';
import { joined, list, type Markdown, md, mention, moment } from '../markdown.ts';
import { spaced, who } from '../words.ts';
import type { Narrators } from './narrators.ts';

const WEIGHTS: Record<Weight, string> = {
  streak: 'after three moves in a row',
  caller: 'to the caller',
  provoking: 'which would start a fight',
  fleeing: 'for the whole party',
  toll: 'which would pay a toll',
  deeper: 'a level deeper',
  transport: 'which would carry off the whole party',
  'setting-out': 'leaving town',
  'going-home': 'ending the delve',
};

const DIRECTION = /^((north|south)?-? ?(east|west)?|[nsew]|up|down|back|home|onward)$/i;

/** What goes before an option's value, or stands for it. */
const PHRASES: Record<string, (value: string, type: string) => string> = {
  where: (place, type) =>
    type !== 'go' || DIRECTION.test(place) ? place : `to ${/^dungeon$/i.test(place) ? 'the dungeon' : place}`,
  target: (target, type) => (type === 'attack' ? target : `on ${target}`),
  which: (what) => (/ \d+$|^the /i.test(what) || DIRECTION.test(what) ? what : `the ${what}`),
  avoiding: (exit) => `instead of by the ${exit}`,
  weapon: (weapon) => `with ${weapon}`,
  drop: (bait) => `and ${bait === 'oil' ? 'fire' : 'drop'} ${bait}`,
};

/** A command in words that can follow "to": "go to town", "attack goblin with torch". */
export function motionText({ command: { type, options } }: Pick<Motion, 'command'>): Markdown {
  const verb = options.which ? type.replace(/-(door|chest)$/, '') : type;
  const lead = type !== 'interact' && spaced(verb);
  const phrases = Object.entries(options).map(
    ([name, value]) => typeof value === 'string' && (PHRASES[name]?.(value, type) ?? value),
  );
  return md`**${joined([lead, ...phrases], ' ')}**`;
}

export function standingOrdersText({ tactic, spells, cautious, consult }: StandingOrders): Markdown {
  return list([
    { fight: 'fight', shoot: 'shoot', 'stay-back': 'stay back' }[tactic],
    spells ? 'cast spells' : 'keep spells',
    cautious ? 'withdraw at half hit points' : 'never withdraw',
    consult && 'ask you every round',
  ]);
}

const SETTINGS: Record<string, (value: string | number | boolean) => Markdown> = {
  decisions: (value) =>
    md`${value === 'anyone' ? 'anyone decides for the party at once' : value === 'caller' ? 'a caller decides' : 'weighty decisions are proposed first'}`,
  caller: (value) => md`the caller is ${mention(String(value))}`,
  fightHours: (value) => md`a round waits ${String(value)} h`,
  waitHours: (value) => md`anything else waits ${String(value)} h`,
  joining: (value) => md`joining is ${value ? 'open' : 'closed'}`,
  charactersEach: (value) => md`a player may run ${value === 1 ? 'one character' : `${value} characters`}`,
  holdEncounters: (value) => md`encounters ${value ? 'wait' : 'do not wait'} for the referee`,
};

export function settingsText(settings: Record<string, string | number | boolean | undefined>): Markdown[] {
  return Object.entries(settings).flatMap(([name, value]) =>
    value === undefined ? [] : (SETTINGS[name]?.(value) ?? []),
  );
}

export const tableTalk: Narrators<TableEvent> = {
  proposed: ({ motion }) => md`${mention(motion.by)} proposes to ${motionText(motion)}, ${WEIGHTS[motion.weight]}.`,
  voted: ({ user, inFavour, opensVote }) =>
    md`${mention(user)} ${opensVote ? 'objects, which makes it a vote' : inFavour ? 'votes for' : 'votes against'}.`,
  carried: ({ motion, how }) =>
    md`${{ seconded: 'Agreed', unopposed: 'Nobody objected', voted: 'The vote is carried' }[how]}: ${motionText(motion)}.`,
  'proposal-dropped': ({ motion, how }) =>
    md`The proposal to ${motionText(motion)} ${{ voted: 'is not carried', withdrawn: 'is withdrawn', overtaken: 'has been overtaken' }[how]}.`,
  'came-to-nothing': () => md`But by now that cannot be done.`,
  'caller-changed': ({ user }) => md`${mention(user)} is now the caller.`,
  held: () => md`The party presses on, and the referee has a look first.`,
  'on-standing-orders': (event) => md`*On standing orders: ${list(event.who.map(who))}.*`,
  'standing-orders-set': ({ orders, ...event }) => md`${who(event.who)} will ${standingOrdersText(orders)}.`,
  reminder: ({ users }) => md`The round is still waiting for ${list(users.map(mention))}.`,
  nudge: ({ last }) =>
    last
      ? md`It has been a week. The game sleeps now, with nothing lost, until anyone presses a button.`
      : md`It has been quiet for two days. Anyone can take the next step.`,
  'time-again': () => md`The bot was down for a while, so everyone has their full time again.`,
  'went-away': ({ user, until, missedDeadlines }) =>
    md`${mention(user)} ${missedDeadlines ? 'has missed two deadlines' : md`is away${until && md` until ${moment(until)}`}`}, and will not be waited for before they post again.`,
  'came-back': ({ user }) => md`${mention(user)} is back.`,
  left: ({ user, removed, ...event }) =>
    md`${mention(user)} ${removed ? 'is removed from' : 'leaves'} the game${event.who.length > 0 && md`, with ${list(event.who.map(who))}`}.`,
  returned: (event) => md`${list(event.who.map(who))} ${event.who.length > 1 ? 'are' : 'is'} back with the party.`,
  'now-plays': ({ user, ...event }) => md`${mention(user)} now plays **${who(event.who)}**.`,
  paused: () => md`**The game is paused.** No deadline runs until \`/game resume\`.`,
  resumed: () => md`**The game goes on.**`,
  'settings-changed': ({ changes }) => md`From now on, ${list(settingsText(changes))}.`,
};
