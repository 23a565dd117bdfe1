import { Refusal } from '../crawl/refusal.ts';
import { letThrough } from './hold.ts';
import { DAYS, HOURS, type Wait } from './pace-state.ts';
import { reachableUsers } from './presence.ts';
import { closeProposal, PROPOSAL_HOURS } from './proposals.ts';
import { closeRulings } from './rulings.ts';
import type { Sitting } from './sitting.ts';
import { requireHost } from './start.ts';
import type { Table } from './state.ts';
import { awaitedUsers, closeWindow } from './window.ts';

const NUDGES_AFTER = [2 * DAYS, 7 * DAYS];

/** The part of a window that is left when its reminder goes out. */
const REMINDER_WITH = 1 / 4;

/** One of the table's waits, with how long it gives and its default outcome. */
interface Timer {
  wait: Wait;
  hours: number;
  expire(sitting: Sitting): void;
}

function timersOf({ proposal, window, held, rulings, settings }: Table): Timer[] {
  return [
    proposal && { wait: proposal, hours: PROPOSAL_HOURS, expire: closeProposal },
    window && { wait: window, hours: settings.fightHours, expire: closeWindow },
    held && { wait: held, hours: settings.waitHours, expire: letThrough },
    ...rulings.map((wait) => ({ wait, hours: settings.waitHours, expire: closeRulings })),
  ].filter((timer) => timer !== undefined);
}

function reminderDue({ window, settings }: Table): number | undefined {
  return window?.due && !window.reminded ? window.due - settings.fightHours * HOURS * REMINDER_WITH : undefined;
}

function nudgeDue({ quiet }: Table): number | undefined {
  const after = NUDGES_AFTER[quiet.nudges];
  return after && quiet.since + after;
}

/** When the table next has something to do by itself. One that is asleep or paused has nothing. */
export function nextDeadline(table: Table): number | null {
  if (table.paused || table.ended) return null;
  const times = [reminderDue(table), nudgeDue(table), ...timersOf(table).map(({ wait }) => wait.due)];
  const next = Math.min(...times.filter((time) => time !== undefined));
  return Number.isFinite(next) ? next : null;
}

/** Gives waits their full time from now: all of them, or only those that have stalled. */
export function restartWaits({ table, at }: Sitting, which: 'all' | 'stalled'): void {
  for (const { wait, hours } of timersOf(table)) {
    if (which === 'stalled' && wait.due !== undefined) continue;
    wait.due = at + hours * HOURS;
    if (wait === table.window) table.window.reminded = false;
  }
}

export interface Circumstances {
  /** The game's latest post has not reached its channel. */
  undelivered?: boolean;
  /** When the bot last came back from a long time down. */
  backAt?: number;
}

/** Time in which nobody could post counts against nobody. Says whether there was any to make up. */
function makeUpForOutage(sitting: Sitting, backAt = 0): boolean {
  const { table, play } = sitting;
  if (backAt <= (table.madeUpTo ?? 0)) return false;
  table.madeUpTo = backAt;
  const cutShort = timersOf(table).some(({ wait }) => wait.due !== undefined && wait.opened < backAt);
  if (cutShort) {
    restartWaits(sitting, 'all');
    play.tell({ type: 'time-again' });
  }
  if (table.quiet.since >= backAt) return cutShort;
  table.quiet.since = backAt;
  return true;
}

/** Does the one thing that is most overdue. */
export function onDeadline(sitting: Sitting, { undelivered, backAt }: Circumstances): void {
  const { table, play, at } = sitting;
  const isDue = (time?: number): boolean => time !== undefined && time <= at;
  if (table.paused || makeUpForOutage(sitting, backAt)) return;
  const timer = timersOf(table).find(({ wait }) => isDue(wait.due));
  if (timer && undelivered) timer.wait.due = undefined;
  else if (timer) timer.expire(sitting);
  else if (table.window && isDue(reminderDue(table))) {
    table.window.reminded = true;
    if (!undelivered) play.tell({ type: 'reminder', users: awaitedUsers(sitting) });
  } else if (isDue(nudgeDue(table))) {
    const last = ++table.quiet.nudges === NUDGES_AFTER.length;
    const users = reachableUsers(sitting);
    if (users.length > 0 && !undelivered) play.tell({ type: 'nudge', users, last });
  }
}

export function pause(sitting: Sitting, _options: object): void {
  requireHost(sitting);
  sitting.table.paused = true;
  sitting.play.tell({ type: 'paused' });
}

export function resume(sitting: Sitting, _options: object): void {
  requireHost(sitting);
  if (!sitting.table.paused) throw new Refusal({ code: 'not-paused' });
  sitting.table.paused = undefined;
  restartWaits(sitting, 'all');
  sitting.play.tell({ type: 'resumed' });
}
