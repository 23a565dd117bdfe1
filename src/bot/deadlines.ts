import { Refusal } from '../crawl/refusal.ts';
import type { StoredGame } from '../store/store.ts';
import { decide, type TableCommand } from '../table/decide.ts';
import { commit, type Decided } from './commit.ts';
import type { ChannelQueue } from './queue.ts';
import type { Services } from './services.ts';

/** Whom the log credits with what the passing of time does. */
export const THE_CLOCK = 'clock';

/** A silence of the bot's any shorter than this, such as a restart, costs nobody their chance to post. */
const OUTAGE = 90 * 60_000;

/** Several waits can end together, and each is a command of its own. */
const MOST_AT_ONCE = 30;

/** A deadline takes the same path as a command. Gives false if there was none to fire. */
async function fire(services: Services, channelId: string, backAt: number): Promise<boolean> {
  const { store, games, outbox } = services;
  const at = services.now();
  // Loaded afresh, since a command may have got into the queue first.
  const stored = await store.load(channelId);
  if (!stored?.deadline || stored.deadline > at) return false;
  const decided = async (command: TableCommand, moderator?: true): Promise<Decided> => {
    const sitting = await games.open(stored, { user: THE_CLOCK, at, moderator });
    decide(sitting, command);
    return { sitting, stored, command };
  };
  const options = { undelivered: stored.hasPendingPosts, backAt };
  const outcome = await decided({ type: 'deadline', options }).catch((error: unknown) => {
    // It would run away again every minute, until a person mended the content.
    if (error instanceof Refusal && error.reason.code === 'runaway')
      return decided({ type: 'pause', options: {} }, true);
    throw error;
  });
  const posts = await commit(services, outcome, `${stored.id} ${stored.revision}`, stored);
  if (posts && !stored.hasPendingPosts) await outbox.deliver(stored, posts);
  return posts !== undefined;
}

async function fireAll(services: Services, { channelId, id }: StoredGame, backAt: number): Promise<void> {
  try {
    for (let fired = 0; fired < MOST_AT_ONCE && (await fire(services, channelId, backAt)); fired++);
  } catch (error) {
    services.log.error({ err: error, game: id }, 'A deadline failed.');
  }
}

/** Does all that has been waiting on time: first the posts that could not be sent, then the deadlines that are due. */
export async function runDeadlines(services: Services, queue: ChannelQueue): Promise<void> {
  const { store, outbox } = services;
  const now = services.now();
  const backAt = await store.noteAlive(now, OUTAGE);
  const waiting = await store.gamesWithPendingPosts();
  const flushed = waiting.map((game) => queue.run(game.channelId, () => outbox.flush(game)));
  const due = await store.dueGames(now);
  await Promise.all([
    ...flushed,
    ...due.map((game) => queue.run(game.channelId, () => fireAll(services, game, backAt))),
  ]);
  await services.cards.refresh(now);
}
