import { type Client, DiscordAPIError, type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { GameAddress } from '../store/store.ts';

/** How long an answer from Discord will do, for all but moving a game. */
const FRESH_FOR = 30_000;

const OUT_OF_REACH: unknown[] = [RESTJSONErrorCodes.UnknownChannel, RESTJSONErrorCodes.MissingAccess];

type Home = Pick<GameAddress, 'guildId' | 'channelId'>;

const channelSchema = z.object({ thread_metadata: z.object({ locked: z.boolean() }).optional() });

/** Tells whether a channel is lost: deleted, hidden from the bot or locked. No event says so if the bot was down. */
export class Channels {
  readonly #answers = new LRUCache<string, { lost: Promise<boolean>; at: number }>({ max: 5000 });

  constructor(
    private readonly client: Client,
    private readonly rest: REST,
    private readonly now: () => number,
  ) {}

  /** By the gateway's account, which costs nothing. It leaves out archived threads, so a no proves nothing. */
  isInSight({ guildId, channelId }: Home): boolean {
    const channel = this.client.guilds.cache.get(guildId)?.channels.cache.get(channelId);
    return !!channel?.viewable && !(channel.isThread() && channel.locked);
  }

  /** Asks Discord, and throws if it cannot say. */
  async isLost(channelId: string): Promise<boolean> {
    try {
      return channelSchema.parse(await this.rest.get(Routes.channel(channelId))).thread_metadata?.locked ?? false;
    } catch (error) {
      if (error instanceof DiscordAPIError && OUT_OF_REACH.includes(error.code)) return true;
      throw error;
    }
  }

  /** For work that goes ahead unless the channel is known to be lost. It asks only about one that is out of sight. */
  async seemsLost(game: Home): Promise<boolean> {
    return !this.isInSight(game) && this.wasLatelyLost(game.channelId).catch(() => false);
  }

  /** Like `isLost`, without asking again at every keystroke. */
  wasLatelyLost(channelId: string): Promise<boolean> {
    const known = this.#answers.get(channelId);
    if (known && Math.abs(this.now() - known.at) < FRESH_FOR) return known.lost;
    const lost = this.isLost(channelId);
    this.#answers.set(channelId, { lost, at: this.now() });
    lost.catch(() => this.#answers.delete(channelId));
    return lost;
  }
}
