import { type Client, DiscordAPIError, RESTJSONErrorCodes, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { z } from 'zod';
import { fit } from '../render/fit.ts';
import { statusCard } from '../render/players/status.ts';
import type { Store, StoredGame } from '../store/store.ts';
import type { Games } from './games.ts';
import { payloadOf } from './payload.ts';

/** A burst of posts costs one edit. */
const EDIT_AFTER = 10 * 60_000;

const messageSchema = z.object({ id: z.string() });

/** Keeps each game's pinned status card. It works outside the channel's queue and gives up easily: a post matters more. */
export class Cards {
  readonly #stale = new Map<string, { game: StoredGame; since: number }>();

  constructor(
    private readonly client: Client,
    private readonly store: Store,
    private readonly games: Games,
    private readonly log: Logger,
  ) {}

  /** Puts up a card for a game that has none, and pins it if the bot may. */
  async raise(game: StoredGame, at: number, mayPin: boolean): Promise<void> {
    if (game.card) {
      this.outdate(game, at);
      return;
    }
    await this.#trying(game, async () => {
      const body = await this.#body(game, at);
      const { id } = messageSchema.parse(await this.client.rest.post(Routes.channelMessages(game.channelId), { body }));
      await this.store.setCard(game.id, id);
      if (mayPin) await this.client.rest.put(Routes.channelMessagesPin(game.channelId, id));
    });
  }

  outdate(game: StoredGame, at: number): void {
    if (game.card && !this.#stale.has(game.id)) this.#stale.set(game.id, { game, since: at });
  }

  /** Edits the cards that have been out of date for a while, one at a time, and takes down those of ended games. */
  async refresh(at: number): Promise<void> {
    for (const { game, since } of [...this.#stale.values()]) {
      if (at - since < EDIT_AFTER) continue;
      const current = await this.store.load(game.channelId);
      if (current?.id === game.id && current.hasPendingPosts) continue;
      this.#stale.delete(game.id);
      const route = Routes.channelMessage(game.channelId, game.card ?? '');
      await this.#trying(game, async () => {
        if (current?.id === game.id) await this.client.rest.patch(route, { body: await this.#body(current, at) });
        else await this.client.rest.delete(route);
      });
    }
  }

  async #body(game: StoredGame, at: number): Promise<object> {
    const [page] = fit(statusCard(await this.games.open(game, { user: '', at })));
    const { embeds, allowedMentions } = page ? await payloadOf(page) : {};
    return { embeds, allowed_mentions: allowedMentions };
  }

  async #trying(game: StoredGame, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      const deleted = error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.UnknownMessage;
      if (deleted) await this.store.setCard(game.id, null);
      else this.log.warn({ err: error, game: game.id }, 'A status card could not be kept up.');
    }
  }
}
