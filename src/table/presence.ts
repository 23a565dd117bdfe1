import { toTheRear } from '../crawl/battle/movement.ts';
import { characters } from '../crawl/party.ts';
import { Refusal } from '../crawl/refusal.ts';
import { takePlace } from '../crawl/roster.ts';
import type { Character } from '../rules/creature.ts';
import { DAYS, HOURS, type Player } from './pace-state.ts';
import type { Sitting } from './sitting.ts';
import type { Table } from './state.ts';

/** After this many missed deadlines running, a player is no longer waited for. */
const MOST_MISSED = 2;

export function playerOf({ table, user, at }: Sitting): Player {
  table.players[user] ??= { seen: at, missed: 0, others: [] };
  return table.players[user];
}

/** The ids of all of a user's characters, the one in their seat first. */
export function charactersOf({ seats, players }: Table, user: string): string[] {
  const [seated, others = []] = [seats[user]?.character, players[user]?.others];
  return seated === undefined ? [...others] : [seated, ...others];
}

export function ownerOf({ seats, players }: Table, { id }: Pick<Character, 'id'>): string | undefined {
  for (const user in seats) if (seats[user]?.character === id) return user;
  for (const user in players) if (players[user]?.others.includes(id)) return user;
  return undefined;
}

/** Those with a character, living or dead. */
export function seatedUsers({ seats }: Table): string[] {
  return Object.keys(seats).filter((user) => seats[user]?.character !== undefined);
}

function hasSaidAway({ away }: Player, at: number): boolean {
  return away !== undefined && at < (away.until ?? Number.POSITIVE_INFINITY);
}

export function isAbsent({ table, at }: Sitting, user: string): boolean {
  const player = table.players[user];
  return !!player && (hasSaidAway(player, at) || player.missed >= MOST_MISSED);
}

/** Whom a nudge may ping: anyone who has not asked to be left alone. */
export function reachableUsers({ table, at }: Sitting): string[] {
  return seatedUsers(table).filter((user) => !table.players[user] || !hasSaidAway(table.players[user], at));
}

/** Those who have a say in decisions: they are not absent, and have posted lately. */
export function activeUsers(sitting: Sitting): string[] {
  const { table, at } = sitting;
  const lately = at - table.settings.waitHours * HOURS;
  return seatedUsers(table).filter((user) => !isAbsent(sitting, user) && (table.players[user]?.seen ?? 0) >= lately);
}

/** Any post at all brings a player back. */
export function notePost(sitting: Sitting): void {
  const { table, user, at, play } = sitting;
  table.quiet = { since: at, nudges: 0 };
  if (table.window) table.window.attended = true;
  if (isAbsent(sitting, user) && (table.seats[user]?.character || table.referee === user))
    play.tell({ type: 'came-back', user });
  Object.assign(playerOf(sitting), { seen: at, missed: 0, away: undefined });
}

export function missDeadline(sitting: Sitting, user: string): void {
  const player = playerOf({ ...sitting, user });
  if (++player.missed === MOST_MISSED) sitting.play.tell({ type: 'went-away', user, missedDeadlines: true });
}

export function goAway(sitting: Sitting, { days }: { days?: number }): void {
  const { table, user, at, play } = sitting;
  if (!table.seats[user]?.character && table.referee !== user) throw new Refusal({ code: 'not-seated' });
  const until = days && at + days * DAYS;
  playerOf(sitting).away = { until };
  play.tell({ type: 'went-away', user, until });
}

/** Absent players' characters keep to the rear, and take their places again on their return. */
export function mindTheAbsent(sitting: Sitting): void {
  const { table, play } = sitting;
  const someoneIsAbsent = Object.keys(table.players).some((user) => isAbsent(sitting, user));
  for (const character of characters(play)) {
    const owner = someoneIsAbsent ? ownerOf(table, character) : undefined;
    const away = (owner !== undefined && isAbsent(sitting, owner)) || undefined;
    if (away === character.away) continue;
    character.away = away;
    if (away) toTheRear(play, character);
    else takePlace(play, character);
  }
}
