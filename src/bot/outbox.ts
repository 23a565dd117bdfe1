import { createHash } from 'node:crypto';
import { type Client, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { z } from 'zod';
import { type Page, pageSchema } from '../render/message.ts';
import type { Store } from '../store/store.ts';
import { payloadOf } from './payload.ts';
import type { Responder } from './responder.ts';

export interface Address {
  id: string;
  channelId: string;
}

/** A public page. Its number ends its footer, which is how it is recognised in the channel's history. */
export interface Post {
  number: number;
  page: Page;
}

export function numberPosts(pages: readonly Page[], lastPost: number): Post[] {
  return pages.map((page, index) => {
    const number = lastPost + index + 1;
    return { number, page: { ...page, footer: [page.footer, `#${number}`].filter(Boolean).join(' · ') } };
  });
}

const historySchema = z.array(
  z.object({
    author: z.object({ id: z.string() }),
    embeds: z.array(
      z.object({ description: z.string().optional(), footer: z.object({ text: z.string() }).optional() }),
    ),
  }),
);

/** Gets committed posts into their channels, once each and in order. Call it only from a channel's queue. */
export class Outbox {
  constructor(
    private readonly client: Client,
    private readonly store: Store,
    private readonly log: Logger,
  ) {}

  /** Sends posts that were committed just now, with none waiting before them. The first can be the reply itself. */
  async deliver(game: Address, posts: readonly Post[], responder?: Responder): Promise<boolean> {
    try {
      for (const [index, post] of posts.entries()) {
        const replied = index === 0 && (await responder?.publicly(post.page));
        if (!replied) await this.#send(game, post);
        await this.store.markDelivered(game.id, post.number);
      }
      return true;
    } catch (error) {
      this.log.warn({ err: error, game: game.id }, 'A post may not have got through, so the channel will be checked.');
      return this.flush(game);
    }
  }

  /** Sends whatever is waiting and is not in the channel already. Gives false if any must go on waiting. */
  async flush(game: Address): Promise<boolean> {
    try {
      const stored = await this.store.pendingPosts(game.id);
      const posts = stored.map(({ number, body }) => ({ number, page: pageSchema.parse(JSON.parse(body)) }));
      const arrived = posts.length > 0 ? await this.#lastArrived(game, posts) : 0;
      for (const post of posts) {
        if (post.number > arrived) await this.#send(game, post);
        await this.store.markDelivered(game.id, post.number);
      }
      return true;
    } catch (error) {
      this.log.warn({ err: error, game: game.id }, 'Posts could not be delivered, and stay in the outbox.');
      return false;
    }
  }

  /** Posts go in order, so all up to the last one found have arrived. */
  async #lastArrived({ channelId }: Address, posts: readonly Post[]): Promise<number> {
    const query = new URLSearchParams({ limit: '100' });
    const history = historySchema.parse(await this.client.rest.get(Routes.channelMessages(channelId), { query }));
    const ours = history.filter(({ author }) => author.id === this.client.user?.id).flatMap(({ embeds }) => embeds);
    const newest = ours.find(({ footer }) => /#\d+$/.test(footer?.text ?? ''));
    const match = posts.find(
      ({ page }) => page.footer === newest?.footer?.text && page.text === (newest?.description ?? ''),
    );
    return match?.number ?? 0;
  }

  /** By the channel's id alone, which works for an archived thread that the client has never seen. */
  async #send(game: Address, { number, page }: Post): Promise<void> {
    const { content, embeds, components, files, allowedMentions } = await payloadOf(page);
    await this.client.rest.post(Routes.channelMessages(game.channelId), {
      files: files.map(({ name, attachment }) => ({ name, data: attachment })),
      body: {
        content,
        embeds,
        components,
        attachments: files.map(({ name, description }, id) => ({ id: String(id), filename: name, description })),
        allowed_mentions: allowedMentions,
        // The client retries a failed request by itself, and the nonce keeps that from posting twice.
        nonce: createHash('sha256').update(`${game.id} ${number}`).digest('base64url').slice(0, 25),
        enforce_nonce: true,
      },
    });
  }
}
