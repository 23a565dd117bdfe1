import type { PartyEvent } from '../../crawl/party-events.ts';
import { ascending } from '../../rules/attack-roll.ts';
import type { Working } from '../../rules/dice/roll.ts';
import { joined, lines, list, Markdown, md, mention, prose } from '../markdown.ts';
import { common, counted, isNothing, some, spaced, things, who } from '../words.ts';
import type { Narrators } from './narrators.ts';

export function armourClass(ac: number): string {
  return `AC ${ac} [${ascending(ac)}]`;
}

function rollWorking(piece: Working): Markdown {
  if (typeof piece === 'string') return md`${piece === '-' ? '−' : piece}`;
  const { count, sides } = piece.group;
  return md`${String(count)}d${String(sides)} (${joined(
    piece.faces.map(({ face, kept }) => (kept ? String(face) : md`~~${String(face)}~~`)),
    ', ',
  )})`;
}

const HABITS = { listen: 'listen', checkForTraps: 'check for traps', force: 'force it if stuck' } as const;

export const partyLife: Narrators<PartyEvent> = {
  'game-started': ({ introduction, changedRules, referee }) => {
    const rules = Object.entries(changedRules).map(
      ([option, value]) => `${spaced(option)}: ${value === true ? 'on' : spaced(value || 'off')}`,
    );
    return lines(
      introduction && md`${prose(introduction)}\n`,
      referee ? md`${mention(referee)} is the referee.` : md`The bot referees alone.`,
      rules.length > 0 && md`House rules: ${joined(rules, '; ')}.`,
    );
  },
  'game-ended': ({ title }) => md`**${title}** is over. This channel is free for another game.`,
  joined: ({ className, hp, ac, ...event }) =>
    md`**${who(event.who)}** the ${common(className)} joins the party: ${hp} hp, ${armourClass(ac)}.`,
  rolled: ({ working, total, ...event }) =>
    md`🎲 ${event.who && md`${who(event.who)} rolls `}${joined(working.map(rollWorking), ' ')} = **${total}**`,
  'marching-order': ({ names }) => md`Marching order, from the front: ${joined(names, ', ')}.`,
  habits: ({ habits }) => {
    const steps = (['listen', 'checkForTraps', 'force'] as const)
      .filter((habit) => habits[habit])
      .map((habit) => HABITS[habit]);
    return lines(
      steps.length > 0 ? md`At each new door the party will ${list(steps)}.` : md`The party has no door routine.`,
      habits.rest ? md`It rests one turn in every hour.` : md`It rests only when told to.`,
    );
  },
  took: ({ shares, left }) => {
    const alike = new Map<string, string[]>();
    for (const share of shares) {
      const { source } = things(share.things);
      alike.set(source, [...(alike.get(source) ?? []), who(share.who)]);
    }
    return lines(
      ...Array.from(
        alike,
        ([share, names]) => md`${list(names)} ${names.length > 1 ? 'each take' : 'takes'} ${new Markdown(share)}.`,
      ),
      !isNothing(left) && md`The rest is left where it lies.`,
    );
  },
  dropped: (event) => md`${who(event.who)} drops ${things(event.things)}.`,
  gave: (event) => md`${who(event.who)} gives ${who(event.to)} ${things(event.things)}.`,
  equipped: ({ putAway, ac, ...event }) =>
    md`${who(event.who)} readies ${some(event.thing)}${putAway.length > 0 && md`, putting away ${list(putAway.map(some))}`} (${armourClass(ac)}).`,
  unequipped: ({ ac, ...event }) => md`${who(event.who)} puts away ${some(event.thing)} (${armourClass(ac)}).`,
  lit: ({ source, spare, ...event }) =>
    md`${who(event.who)} lights a ${common(source)} (${spare === 0 ? 'nothing more to burn' : md`${spare} spare`}).`,
  'light-out': ({ source, doused }) =>
    doused ? md`The party puts out its ${common(source)}.` : md`The ${common(source)} gutters out.`,
  darkness: ({ infravision }) =>
    md`**There is nothing left to light.**${infravision && ' Those with infravision lead the way.'}`,
  rested: ({ turns, automatic }) =>
    automatic ? md`The party takes its hourly rest.` : md`The party rests for ${counted(turns, 'turn')}.`,
  weary: () => md`Everyone is **weary**: −1 to attack and damage until the party rests.`,
  ate: ({ rationsLeft }) => md`The party eats, and has ${counted(rationsLeft, 'ration')} left.`,
  deprived: ({ of, days, ...event }) => md`${who(event.who)} has gone ${counted(days, 'day')} without ${of}.`,
  'wiped-out': () => md`**The party is lost.** Its packs lie where it fell, for whoever comes next.`,
};
