import { handOver } from './handover.ts';
import { activeUsers, seatedUsers } from './presence.ts';
import { drop } from './proposals.ts';
import { leave } from './seats.ts';
import type { Sitting } from './sitting.ts';
import type { Table } from './state.ts';

/** Whether the game would miss a user who never posted again. */
export function hasPart({ seats, host, referee, settings, proposal, held }: Table, user: string): boolean {
  const roles = [host, referee, settings.caller, proposal?.motion.by, held?.by];
  return seats[user]?.character !== undefined || roles.includes(user);
}

/** The referee, or else the longest seated of those who still post. */
function nextHost(sitting: Sitting): string | undefined {
  const { table, user } = sitting;
  const heirs = [table.referee ?? [], activeUsers(sitting), seatedUsers(table)].flat();
  return heirs.find((heir) => heir !== user);
}

/** Takes a user out of the game for good. The bot succeeds a referee, since no player is shown the secrets unasked. */
export function part(clock: Sitting, { user }: { user: string }): void {
  const sitting = { ...clock, user };
  const { table } = sitting;
  if (table.proposal?.motion.by === user) drop(sitting, 'withdrawn');
  if (table.held?.by === user) table.held = undefined;
  if (table.settings.caller === user) table.settings.caller = undefined;
  if (table.seats[user]?.character) leave(sitting, {});
  const host = table.host === user ? nextHost(sitting) : undefined;
  const bot = table.referee === user;
  if (host || bot) handOver(sitting, { host, bot });
  // Someone else's move may have been waiting for that referee.
  clock.approved = sitting.approved;
}
