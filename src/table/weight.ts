import { headingOf } from '../crawl/explore/go.ts';
import { levelOf } from '../crawl/explore/whereabouts.ts';
import type { Motion, Weight } from '../crawl/table-events.ts';
import { activeUsers } from './presence.ts';
import { characterOf, type Sitting } from './sitting.ts';

/** Party actions in a row that one player may take unasked. */
const LONGEST_STREAK = 3;

/** A lone player never waits, and nor does a referee who is not playing or the caller. */
export function mustConsult(sitting: Sitting): boolean {
  const { table, user } = sitting;
  const { decisions, caller } = table.settings;
  if (decisions === 'anyone' || !characterOf(sitting)) return false;
  const others = activeUsers(sitting).filter((other) => other !== user);
  return decisions === 'caller' ? caller !== undefined && others.includes(caller) : others.length > 0;
}

function weightOfJourney({ play }: Sitting, { type, options }: Motion['command']): Weight | undefined {
  if (type !== 'go') return undefined;
  if (!play.game.position) return 'setting-out';
  const heading = headingOf(play, String(options.where));
  if (heading === 'town') return 'going-home';
  return heading > levelOf(play).number ? 'deeper' : undefined;
}

/**
 * Call it before a command is tried. The function that it gives says afterwards why the command needs consent, if it
 * does. It goes only by what was meant, never by what the party would have run into.
 */
export function weigh(sitting: Sitting, command: Motion['command']): () => Weight | undefined {
  const { table, play, user } = sitting;
  const { encounter, position } = table.game;
  const journey = weightOfJourney(sitting, command);
  const hostile = encounter?.stance === 'attacking' || encounter?.stance === 'hostile';
  const onAStreak = position && table.streak?.user === user && table.streak.count >= LONGEST_STREAK;
  const from = play.told.length;
  return () => {
    const events = play.told.slice(from).map(({ event }) => event);
    if (journey) return journey;
    if (encounter && !hostile && events.some(({ type }) => type === 'ordered')) return 'provoking';
    if (hostile && command.type === 'flee') return 'fleeing';
    if (events.some((event) => event.type === 'gate-passed' && event.toll)) return 'toll';
    if (!sitting.spokeForParty || !position) return undefined;
    return table.settings.decisions === 'caller' ? 'caller' : onAStreak ? 'streak' : undefined;
  };
}

/** Counts a party action towards its player's streak. In a game with a caller, whoever acts unasked has the call. */
export function noteLead(sitting: Sitting): void {
  const { table, user, play } = sitting;
  const { streak, settings } = table;
  table.streak = table.game.position ? { user, count: streak?.user === user ? streak.count + 1 : 1 } : undefined;
  if (settings.decisions !== 'caller' || settings.caller === user || !characterOf(sitting) || mustConsult(sitting))
    return;
  settings.caller = user;
  play.tell({ type: 'caller-changed', user });
}
