import type { Client, REST } from 'discord.js';
import type { Logger } from 'pino';
import type { Obstacle } from '../../render/held-up.ts';
import type { WaitingPost } from '../../store/outbox.ts';
import type { Store } from '../../store/store.ts';
import { isRefusal, isUnacceptable, obstacleOf, pauseAfter } from './failures.ts';
import { countArrived } from './history.ts';
import { type GamePost, type Post, readPage, renditionsOf } from './posts.ts';
import type { Responder } from './responder.ts';
import { drawn, send } from './send.ts';

/** Why posts are still waiting, and how many. */
export interface HeldUp {
  obstacle: Obstacle;
  waiting: number;
}

type Queued = GamePost & { failures?: number };

/**
 * Gets committed posts into their channels, once each and in order. Call it only from a channel's queue.
 * It gives nothing when all have arrived.
 */
export class Outbox {
  constructor(
    private readonly client: Client,
    private readonly rest: REST,
    private readonly services: { store: Store; log: Logger; now(): number },
  ) {}

  /** Sends posts that were committed just now, with none waiting before them. The first can be the reply itself. */
  deliver(
    game: { id: string; channelId: string },
    posts: readonly Post[],
    responder?: Responder,
  ): Promise<HeldUp | undefined> {
    const queued = posts.map((post) => ({ ...post, gameId: game.id }));
    return this.#sendAll(game.channelId, queued, responder);
  }

  /** Tries at once whatever is waiting, parked or not. Throws only if the database does. */
  async flush(channelId: string): Promise<HeldUp | undefined> {
    return this.#resume(channelId, await this.services.store.outbox.waitingIn(channelId));
  }

  /** The same, unless the posts are parked or their next try is still to come. */
  async flushIfDue(channelId: string): Promise<void> {
    const { store, now } = this.services;
    const waiting = await store.outbox.waitingIn(channelId);
    if (waiting.some(({ dueAt }) => dueAt !== null && dueAt <= now())) await this.#resume(channelId, waiting);
  }

  async #resume(channelId: string, waiting: readonly WaitingPost[]): Promise<HeldUp | undefined> {
    const { store, now } = this.services;
    const posts = waiting.map((post) => ({ ...post, page: readPage(post.body) }));
    const [first] = posts;
    if (!first) return undefined;
    let arrived = 0;
    try {
      if (!first.unsent) arrived = await countArrived(this.rest, this.client.user?.id, channelId, posts);
    } catch (error) {
      return this.#hold(channelId, first, posts.length, error, false);
    }
    // From here on a crash leaves it in doubt.
    if (first.unsent) await store.outbox.doubt(first);
    for (const post of posts.slice(0, arrived)) await store.outbox.markDelivered(post);
    const heldUp = await this.#sendAll(channelId, posts.slice(arrived));
    if (!heldUp) await store.cards.outdate(channelId, now());
    return heldUp;
  }

  async #sendAll(channelId: string, posts: readonly Queued[], responder?: Responder): Promise<HeldUp | undefined> {
    const { store, log } = this.services;
    let shown = 0;
    try {
      for (const post of posts) {
        try {
          await this.#show(channelId, post, shown === 0 ? responder : undefined);
        } catch (error) {
          return await this.#hold(channelId, post, posts.length - shown, error, isRefusal(error));
        }
        shown++;
        await store.outbox.markDelivered(post);
      }
    } catch (error) {
      log.warn({ err: error, channel: channelId }, 'A delivery could not be recorded, so the channel will be checked.');
    }
    return shown < posts.length ? { obstacle: 'outage', waiting: posts.length - shown } : undefined;
  }

  /** A post that cannot be drawn, or that Discord will not take, goes in a plainer form and makes way for the next. */
  async #show(channelId: string, post: GamePost, responder?: Responder): Promise<void> {
    const { gameId, number } = post;
    const report = (err: unknown): undefined =>
      void this.services.log.error({ err, game: gameId, post: number }, 'A post cannot be shown as it is.');
    if (!post.page) report(new Error('Its stored form cannot be read.'));
    // After a restore, another post may have had this number only minutes ago.
    const key = `${gameId} ${number} ${post.page?.text}`;
    let rejection: unknown;
    for (const rendition of renditionsOf(post)) {
      const payload = await drawn(rendition).catch(report);
      if (!payload) continue;
      try {
        if (!(await responder?.publicly(payload))) await send(this.rest, channelId, payload, key);
        return;
      } catch (error) {
        if (!isUnacceptable(error)) throw error;
        report(error);
        rejection = error;
      }
    }
    throw rejection;
  }

  /** Sets the time of the next try, or parks what no amount of trying would get through. */
  async #hold(channelId: string, post: Queued, waiting: number, error: unknown, unsent: boolean): Promise<HeldUp> {
    const { store, log, now } = this.services;
    const { failures = 0 } = post;
    const obstacle = obstacleOf(error);
    const next =
      obstacle === 'outage'
        ? { dueAt: now() + pauseAfter(error, failures), failures: failures + 1 }
        : { dueAt: null, failures: 0 };
    log.warn(
      { err: error, game: post.gameId, obstacle, waiting, retryAt: next.dueAt },
      next.dueAt === null ? 'Posts are parked.' : 'Posts will be tried again.',
    );
    await store.outbox.hold(channelId, post, { ...next, obstacle, unsent });
    return { obstacle, waiting };
  }
}
