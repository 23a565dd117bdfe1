import { fit } from '../render/fit.ts';
import { channelPost } from '../render/outcome.ts';
import type { GameAddress, StoredGame } from '../store/store.ts';
import { nextDeadline } from '../table/deadlines.ts';
import type { Sitting } from '../table/sitting.ts';
import { numberPosts, type Post } from './outbox.ts';
import type { Services } from './services.ts';

/** A command that has been decided on a private copy, and is yet to be stored. */
export interface Decided {
  sitting: Sitting;
  /** The game as it was loaded. A new one has none. */
  stored?: StoredGame;
  /** For the log. */
  command: unknown;
}

/** Stores the snapshot, the log row, the posts and the next deadline together. Gives nothing if `id` was stored before. */
export async function commit(
  services: Services,
  decided: Decided,
  id: string,
  game: GameAddress,
): Promise<Post[] | undefined> {
  const { sitting, stored, command } = decided;
  const { table, play } = sitting;
  const message = channelPost(sitting);
  const posts = numberPosts(message ? fit(message) : [], stored?.lastPost ?? 0);
  const result = await services.store.commit({
    game,
    revision: stored?.revision ?? 0,
    snapshot: JSON.stringify(table),
    ended: table.ended ?? false,
    deadline: nextDeadline(table),
    log: {
      interactionId: id,
      userId: sitting.user,
      at: sitting.at,
      command: JSON.stringify(command),
      events: JSON.stringify(play.told),
      ...services.versions,
    },
    versions: play.versions,
    posts: posts.map(({ number, page }) => ({ number, body: JSON.stringify(page) })),
  });
  if (result === 'conflict') throw new Error(`Another process has changed game ${game.id}.`);
  if (stored) services.cards.outdate(stored, sitting.at);
  return result === 'committed' ? posts : undefined;
}
