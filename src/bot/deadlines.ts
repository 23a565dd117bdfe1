import { fit } from '../render/fit.ts';
import { PARKED } from '../render/trouble.ts';
import { StorageError, type StoredGame } from '../store/store.ts';
import { decide } from '../table/decide.ts';
import { NewerFormat } from '../table/formats.ts';
import type { TableCommand } from '../table/handlers.ts';
import { commit } from './commit.ts';
import { numberPosts, type Post } from './delivery/posts.ts';
import type { Services } from './services.ts';
import type { BackAt } from './uptime.ts';

/** Whom the log credits with what the passing of time does. */
export const THE_CLOCK = 'clock';

/** Several waits can end together, and each is a command of its own. */
const MOST_AT_ONCE = 30;

/** As many as a sweep gets through in the minute before the next. */
const MOST_GAMES = 2000;

const STRIKES_TO_PARK = 3;

/** A parked deadline is still tried now and then, since an upgrade may have mended it. */
const RETRY_AFTER = { failed: 50_000, parked: 6 * 3_600_000 };

export function isParked({ strikes }: StoredGame): boolean {
  return strikes >= STRIKES_TO_PARK;
}

/** A deadline takes the same path as a command. */
async function fire(services: Services, stored: StoredGame, at: number, backAt: BackAt): Promise<Post[] | undefined> {
  const sitting = await services.games.open(stored, { user: THE_CLOCK, at });
  const undelivered = stored.hasPendingPosts || (await services.channels.seemsLost(stored));
  const options = { undelivered, backAt: backAt(stored.guildId) };
  const command: TableCommand = { type: 'deadline', options };
  decide(sitting, command);
  const posts = await commit(services, { sitting, stored, command }, `${stored.id} ${stored.revision}`, stored);
  services.log.debug({ game: stored.id }, 'A deadline fired.');
  return posts;
}

/** It touches nothing of the game itself, which may be the very thing that is broken. Gives the announcement, if one is due. */
async function strike(
  { store, log }: Services,
  stored: StoredGame,
  at: number,
  error: unknown,
): Promise<Post[] | undefined> {
  if (error instanceof StorageError) throw error;
  // It is not broken, and stays due for a bot that can read it.
  if (error instanceof NewerFormat) return void log.warn({ game: stored.id }, 'A game needs a newer Delvepost.');
  const strikes = stored.strikes + 1;
  log.error({ err: error, game: stored.id, strikes }, 'A deadline failed.');
  const posts = numberPosts(strikes === STRIKES_TO_PARK ? fit(PARKED) : [], stored.lastPost);
  const retryAt = at + (strikes < STRIKES_TO_PARK ? RETRY_AFTER.failed : RETRY_AFTER.parked);
  const rows = posts.map(({ number, page }) => ({ number, body: JSON.stringify(page) }));
  return (await store.deadlines.strike(stored, retryAt, rows)) ? posts : [];
}

async function fireAll(services: Services, channelId: string, backAt: BackAt): Promise<void> {
  for (let fired = 0; fired < MOST_AT_ONCE; fired++) {
    const at = services.now();
    // Loaded afresh, since a command or another process may have got there first.
    const stored = await services.store.load(channelId);
    if (!stored?.deadline || stored.deadline > at) return;
    // A deadline does not run against a post that nobody has seen, so that gets one more try.
    if (stored.hasPendingPosts && !(await services.outbox.flush(channelId))) continue;
    const posts = await fire(services, stored, at, backAt).catch((error) => strike(services, stored, at, error));
    if (!posts) return;
    if (!stored.hasPendingPosts) await services.outbox.deliver(stored, posts);
  }
}

export async function fireDeadlines(services: Services, backAt: BackAt): Promise<void> {
  const due = await services.store.deadlines.due(services.now(), MOST_GAMES);
  await services.queue.sweep(due, (channelId) => fireAll(services, channelId, backAt));
}
