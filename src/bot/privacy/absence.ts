import type { Membership } from '../../store/servers.ts';
import { DAYS } from '../../table/pace-state.ts';

/** How long a server's data outlasts the bot's removal. */
export const GRACE = 30 * DAYS;

/** A bot that has not looked for this long cannot say that it has been running all along. */
const LONGEST_GAP = 3 * DAYS;

/**
 * What is known of a server once a bot has found itself missing from it.
 *
 * A bot that was never seen there may only have been given the wrong database, so it must miss the server for the whole
 * time while running. For the bot that was removed, time down counts too.
 */
export function missedNow(known: Membership | undefined, bot: string, now: number): Required<Membership> {
  const { seenBy = null, missed } = known ?? {};
  const goesOn = missed?.by === bot && (seenBy === bot || now - missed.at <= LONGEST_GAP);
  return { seenBy, missed: { by: bot, since: goesOn ? missed.since : now, at: now } };
}
