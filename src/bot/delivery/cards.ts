import { type REST, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { z } from 'zod';
import { fit } from '../../render/fit.ts';
import { statusCard } from '../../render/players/status.ts';
import type { StaleCard } from '../../store/cards.ts';
import type { Store, StoredGame } from '../../store/store.ts';
import type { Games } from '../games.ts';
import type { ChannelQueue } from '../queue.ts';
import { isGone, obstacleOf } from './failures.ts';
import { requestOf } from './lanes.ts';
import { type Payload, payloadOf } from './payload.ts';
import { send } from './send.ts';

/** A burst of posts costs one edit. */
const EDIT_AFTER = 10 * 60_000;

const messageSchema = z.object({ id: z.string() });

/** Keeps each game's pinned status card, from the channel's queue. It gives up easily: a post matters more. */
export class Cards {
  constructor(
    private readonly rest: REST,
    private readonly services: { store: Store; queue: ChannelQueue; games: Games; log: Logger; now(): number },
  ) {}

  /** Puts up a card for a game that has none, and pins it if the bot may. */
  async raise(game: StoredGame, at: number, mayPin: boolean): Promise<void> {
    const { store, log } = this.services;
    const { channelId } = game;
    if (game.card) return store.cards.outdate(channelId, at);
    try {
      const sent = await send(this.rest, channelId, await this.#payload(game, at), `card ${game.id} ${at}`);
      const { id } = messageSchema.parse(sent);
      await store.cards.set(game.id, id);
      if (mayPin) await this.rest.put(Routes.channelMessagesPin(channelId, id));
    } catch (error) {
      log.warn({ err: error, game: game.id }, 'A status card could not be put up.');
    }
  }

  /** Edits the cards that have been out of date for a while, and takes down those of ended games. */
  async refresh(at: number): Promise<void> {
    const { store, queue } = this.services;
    const due = (channelId?: string): Promise<StaleCard[]> => store.cards.staleSince(at - EDIT_AFTER, channelId);
    await queue.sweep(new Set((await due()).map(({ channelId }) => channelId)), async (channelId) => {
      for (const stale of await due(channelId)) await this.#edit(stale);
    });
  }

  async #edit(stale: StaleCard): Promise<void> {
    const { store, log, now } = this.services;
    const { id } = stale;
    const route = Routes.channelMessage(stale.channelId, stale.card);
    const game = await store.load(stale.channelId);
    try {
      if (game?.id !== id) {
        await this.rest.delete(route);
        return await store.cards.set(id, null);
      }
      // A card must not run ahead of the story. Delivering the posts outdates it again.
      if (!game.hasPendingPosts) await this.rest.patch(route, requestOf(await this.#payload(game, now())));
      await store.cards.setStale(id, null);
    } catch (error) {
      if (isGone(error)) return store.cards.set(id, null);
      log.warn({ err: error, game: id }, 'A status card could not be kept up.');
      await store.cards.setStale(id, obstacleOf(error) === 'outage' ? now() : null);
    }
  }

  async #payload(game: StoredGame, at: number): Promise<Payload> {
    const [page] = fit(statusCard(await this.services.games.open(game, { user: '', at })));
    if (!page) throw new Error('A status card is empty.');
    return payloadOf({ ...page, buttonRows: [], menus: [], pings: undefined });
  }
}
