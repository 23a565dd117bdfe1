import { type Client, GatewayDispatchEvents as Dispatch } from 'discord.js';
import type { Services } from '../services.ts';

/** How often to look for posts that are due. A look that finds none costs one indexed query. */
export const SWEEP_EVERY = 2000;

/** Each takes about two of the hundred requests that Discord allows in that time, and play needs the rest. */
const CHANNELS_A_SWEEP = 30;

/** Sends the posts that are waiting, when their next try is due or what parked them may have changed. */
export class Sweeper {
  readonly #inHand = new Map<string, Promise<void>>();
  /** Servers and threads. */
  readonly #changed = new Set<string>();

  constructor(
    private readonly services: Services,
    client: Client,
  ) {
    const note = (id: string | undefined): void => {
      // Until then the bot is only being told of the servers that it was in already.
      if (id && client.isReady()) this.#changed.add(id);
    };
    // The raw events, since discord.js keeps quiet about a thread that it has not cached.
    for (const event of [Dispatch.GuildCreate, Dispatch.ThreadUpdate]) client.ws.on(event, ({ id }) => note(id));
    for (const event of [Dispatch.ChannelUpdate, Dispatch.GuildRoleUpdate, Dispatch.GuildMemberUpdate])
      client.ws.on(event, ({ guild_id }) => note(guild_id));
  }

  /** Sweeps may overlap: a slow channel is left to the one that took it up, and holds back no other. */
  async sweep(): Promise<void> {
    const { store, now } = this.services;
    const changed = [...this.#changed];
    this.#changed.clear();
    await store.outbox.wake(changed);
    const due = await store.outbox.dueChannels(now(), CHANNELS_A_SWEEP + this.#inHand.size);
    for (const channelId of due.filter((id) => !this.#inHand.has(id)).slice(0, CHANNELS_A_SWEEP))
      this.#inHand.set(channelId, this.#visit(channelId));
    await Promise.all(due.map((channelId) => this.#inHand.get(channelId)));
  }

  #visit(channelId: string): Promise<void> {
    const { queue, outbox } = this.services;
    return queue.sweep([channelId], () => outbox.flushIfDue(channelId)).finally(() => this.#inHand.delete(channelId));
  }
}
