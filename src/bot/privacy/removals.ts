import {
  type Client,
  DiscordAPIError,
  Events,
  GatewayDispatchEvents,
  type GatewayReadyDispatchData,
  RESTJSONErrorCodes,
  Routes,
  ShardClientUtil,
} from 'discord.js';
import type { Membership } from '../../store/servers.ts';
import { HOURS } from '../../table/pace-state.ts';
import { THE_CLOCK } from '../deadlines.ts';
import type { Services } from '../services.ts';
import { GRACE, missedNow } from './absence.ts';

const CENSUS_EVERY = 6 * HOURS;

/** Deletes a server's data thirty days after the bot is removed from it. Any doubt keeps the data. */
export class Removals {
  #lastCensus?: number;
  #stopped = false;
  #lastInLine: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly services: Services,
    private readonly client: Client,
  ) {}

  /** Call it before logging in. `track` is given each piece of work that an event begins. */
  listen(track: (work: Promise<unknown>) => void): void {
    const { client } = this;
    const changed = ({ id }: { id: string }): void => {
      if (!this.#stopped) track(this.#note(id));
    };
    client.on(Events.GuildCreate, changed).on(Events.GuildDelete, changed);
    // After a session is lost, discord.js goes on believing in the servers that the new one leaves out.
    client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shard: number) => {
      const listed = new Set(guilds.map(({ id }) => id));
      client.guilds.cache.sweep(({ id, shardId }) => shardId === shard && !listed.has(id));
    });
  }

  /** A few times a day, compares the servers that have data with those that the bot is in. */
  async census(): Promise<void> {
    const { store, now, log } = this.services;
    if (!this.client.isReady() || (this.#lastCensus !== undefined && now() - this.#lastCensus < CENSUS_EVERY)) return;
    this.#lastCensus = now();
    const bot = this.client.user.id;
    await store.servers.noteNew([...this.client.guilds.cache.keys()], bot);
    const known = await store.servers.memberships();
    for (const guildId of new Set([...(await store.servers.all()), ...this.client.guilds.cache.keys()])) {
      if (this.#stopped) return;
      const { seenBy, missed } = known.get(guildId) ?? {};
      if (!this.#isMine(guildId) || (this.#isIn(guildId) && seenBy === bot && !missed)) continue;
      const since = (await this.#note(guildId))?.missed?.since;
      if (since === undefined || now() - since < GRACE) continue;
      await this.#delete(guildId).catch((error: unknown) =>
        log.warn({ err: error, server: guildId }, 'The data of a server that removed the bot is kept for now.'),
      );
    }
  }

  /** The next census makes up for whatever is missed. */
  stop(): void {
    this.#stopped = true;
  }

  /** Of another process's servers this one hears nothing, so their absence means nothing. */
  #isMine(guildId: string): boolean {
    const { shards, shardCount = 1 } = this.client.options;
    return Array.isArray(shards) && shards.includes(ShardClientUtil.shardIdForGuildId(guildId, shardCount));
  }

  /** A server that is unavailable in an outage stays in the cache. */
  #isIn(guildId: string): boolean {
    return this.client.guilds.cache.has(guildId);
  }

  /** One at a time, so that an older observation never overwrites a newer. */
  #note(guildId: string): Promise<Membership | undefined> {
    const { store, now } = this.services;
    const [isIn, at] = [this.#isIn(guildId), now()];
    const noted = this.#lastInLine.then(async () => {
      const bot = this.client.user?.id;
      if (!bot) return undefined;
      const known = (await store.servers.memberships(guildId)).get(guildId);
      const membership = isIn ? { seenBy: bot } : missedNow(known, bot, at);
      await store.servers.note(guildId, membership);
      return membership;
    });
    this.#lastInLine = noted.catch(() => {});
    return noted;
  }

  /** Only Discord's word that the bot knows no such server will do. */
  async #discordAgrees(guildId: string): Promise<boolean> {
    try {
      await this.client.rest.get(Routes.guild(guildId));
      return false;
    } catch (error) {
      if (error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.UnknownGuild) return true;
      throw error;
    }
  }

  async #delete(guildId: string): Promise<void> {
    const { store, queue, games: opened, now, log } = this.services;
    const { servers } = store;
    if (!(await store.backlog.clear())) return;
    const games = await servers.games(guildId);
    for (const { id } of games) if (now() - (await servers.lastPlayed(id, THE_CLOCK)) < GRACE) return;
    if (!(await this.#discordAgrees(guildId))) return;

    for (const { id, channelId } of games)
      await queue.run(channelId, async () => this.#isIn(guildId) || servers.deleteGame(id));
    if (this.#isIn(guildId) || !(await servers.deleteRest(guildId))) return;
    await servers.sweepVersions();
    await servers.forget(guildId);
    await store.erasures.scrub();
    opened.forget();
    log.info({ server: guildId, games: games.length }, 'Deleted the data of a server that removed the bot.');
  }
}
