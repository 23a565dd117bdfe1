import type { Gate } from '../crawl/dungeon/gate.ts';
import { isHostile, type Level } from '../crawl/dungeon/level.ts';
import type { GameEvent } from '../crawl/events.ts';
import { exitsFrom } from '../crawl/explore/exits.ts';
import { headingOf } from '../crawl/explore/go.ts';
import { levelOf } from '../crawl/explore/whereabouts.ts';
import type { Play } from '../crawl/play.ts';
import type { Motion, Weight } from '../crawl/table-events.ts';
import { remember } from '../rules/remember.ts';
import { activeUsers } from './presence.ts';
import { characterOf, type Sitting } from './sitting.ts';

/** Party actions in a row that one player may take unasked. */
const LONGEST_STREAK = 3;

/** A failure counts too, or the want of a proposal would tell what lies at the other end. */
const TRANSPORTS: ReadonlySet<GameEvent['type']> = new Set(['transported', 'climbed-back', 'transport-failed']);

/** Other than magic, the commands that can start a battle, and those that can take the party through a gate. */
const BLOWS: ReadonlySet<string> = new Set(['attack', 'turn', 'hide']);
const PASSAGES: ReadonlySet<string> = new Set(['go', 'open-door', 'force']);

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

function isToll({ gate }: { gate?: Gate }): boolean {
  return gate?.condition.type === 'has-item' && !!gate.condition.consumes;
}

const hasTolls = remember(({ doors, stairs }: Level) => doors.some(isToll) || stairs.some(isToll));

/** A walk stops short of a gate, so only one in sight can be paid. */
function isAtToll(play: Play): boolean {
  return (
    hasTolls(levelOf(play)) &&
    exitsFrom(play).some(({ value }) => isToll('stairs' in value ? value.stairs : (value.doorway?.door ?? {})))
  );
}

/**
 * Call it before a command is tried. Unless nothing could need consent, it gives a function that says afterwards why
 * the command does. That goes only by what was meant, never by what the party would have run into.
 */
export function weigh(sitting: Sitting, command: Motion['command']): (() => Weight | undefined) | undefined {
  const { table, play, user } = sitting;
  const { encounter, position } = table.game;
  const hostile = isHostile(encounter?.stance);
  const certain = hostile && command.type === 'flee' ? 'fleeing' : weightOfJourney(sitting, command);
  if (certain) return () => certain;
  if (encounter?.round) return undefined;
  const onAStreak = table.streak?.user === user && table.streak.count >= LONGEST_STREAK;
  const forParty = position && (table.settings.decisions === 'caller' ? 'caller' : onAStreak ? 'streak' : undefined);
  const isMagic = command.type === 'cast' || command.type === 'use';
  const mayProvoke = encounter && (isMagic || BLOWS.has(command.type));
  const mayPay = position && PASSAGES.has(command.type) && isAtToll(play);
  // Being ready to take a command back costs a copy of the table.
  if (!mayProvoke && !mayPay && !forParty && !(position && isMagic)) return undefined;
  const from = play.told.length;
  return () => {
    const events = play.told.slice(from).map(({ event }) => event);
    if (!hostile && events.some(({ type }) => type === 'ordered')) return 'provoking';
    if (events.some((event) => event.type === 'gate-passed' && event.toll)) return 'toll';
    if (events.some(({ type }) => TRANSPORTS.has(type))) return 'transport';
    return sitting.spokeForParty ? forParty : undefined;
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
