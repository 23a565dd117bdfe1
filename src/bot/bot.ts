import { once } from 'node:events';
import {
  Client,
  DiscordjsError,
  DiscordjsErrorCodes,
  Events,
  GatewayIntentBits,
  type Interaction,
  Options,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import { definitions } from '../../commands/kit/registry.ts';
import { InputError } from '../input-error.ts';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import { openStore } from '../store/store.ts';
import { autocomplete } from './autocomplete.ts';
import { BackupRota } from './backups.ts';
import { Cards } from './cards.ts';
import { Channels } from './channels.ts';
import { closeLanes, openLanes } from './delivery/lanes.ts';
import { shutOut } from './delivery/revocation.ts';
import { SWEEP_EVERY, Sweeper } from './delivery/sweeper.ts';
import { Exchange } from './exchange.ts';
import { Games } from './games.ts';
import { type Health, healthOf } from './health.ts';
import { Limiter } from './limits/limiter.ts';
import type { Limits } from './limits/limits.ts';
import { Outbox } from './outbox.ts';
import { inviteUrl } from './permissions.ts';
import { Removals } from './privacy/removals.ts';
import { ChannelQueue } from './queue.ts';
import { Reception } from './reception.ts';
import { Responder } from './responder.ts';
import { doRounds, ROUNDS_EVERY } from './rounds.ts';
import type { Services } from './services.ts';
import { Triage } from './triage.ts';
import { engineVersions } from './versions.ts';

export interface BotOptions {
  token: string;
  /** A proxy or a stand-in, in place of Discord's own address. */
  apiUrl?: string;
  /** How long Discord may take over a request, in milliseconds. */
  timeout?: number;
  databaseUrl: string;
  /** This process's share of the servers, when there are several processes. By default it has them all. */
  shards?: { ids: number[]; count: number };
  catalogue: Catalogue;
  now: () => number;
  /** Replaces a game's seed with something other than a random one, so that a script can play the same every time. */
  seedAfter?: (seed: string) => string;
  /** On each user and server. By default there are none. */
  limits?: Limits;
  /** Whether to back a SQLite database up, daily and before migrating it. */
  backups?: boolean;
  log: Logger;
}

export interface Bot {
  inviteUrl: string;
  /** Where its games are kept. */
  location: string;
  /** Resolves once everything begun so far has been handled and delivered. */
  settled(): Promise<void>;
  /** Does what has been waiting on time: deadlines, and posts that could not be sent. It also runs by itself every minute. */
  runDeadlines(): Promise<void>;
  health(): Promise<Health>;
  /** Resolves with the reason if Discord shuts the bot out for good, after which it should be stopped. */
  shutOut: Promise<InputError>;
  stop(): Promise<void>;
}

async function logIn(client: Client, token: string): Promise<Client<true>> {
  try {
    const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(token)]);
    return ready;
  } catch (error) {
    if (error instanceof DiscordjsError && error.code === DiscordjsErrorCodes.TokenInvalid) {
      throw new InputError(
        'Discord does not accept DISCORD_TOKEN; copy a new one from the Bot page of your application.',
      );
    }
    throw new InputError(`Discord could not be reached (${error instanceof Error ? error.message : error}).`);
  }
}

/** Resolves once the bot is ready and its commands are registered. */
export async function startBot({ token, databaseUrl, shards, limits, backups, ...options }: BotOptions): Promise<Bot> {
  const { apiUrl, catalogue, log } = options;
  const rota = backups ? new BackupRota(databaseUrl, options.now, log) : undefined;
  const store = await openStore(databaseUrl, rota?.beforeMigrating);
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    ...(shards ? { shards: shards.ids, shardCount: shards.count } : { shards: 'auto' }),
    rest: apiUrl ? { api: apiUrl } : {},
    // Everything needed arrives with each interaction.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: 0,
      GuildMemberManager: { maxSize: 0, keepOverLimit: (member) => member.id === member.client.user.id },
    }),
  });
  const games = new Games(store, catalogue);
  const queue = new ChannelQueue(store.claims);
  const lanes = openLanes(token, options);
  const parts = { store, queue, games, log, now: options.now };
  const services: Services = {
    ...options,
    store,
    queue,
    games,
    triage: new Triage(),
    cards: new Cards(lanes.channels, parts),
    outbox: new Outbox(client, lanes.channels, parts),
    channels: new Channels(client, lanes.channels, options.now),
    limiter: limits && new Limiter(limits, store.usage, options.now),
    versions: engineVersions(catalogue),
  };
  const removals = new Removals(services, client);
  const reception = new Reception(log);
  const sweeper = new Sweeper(services, client);
  const inFlight = new Set<Promise<unknown>>();

  function track(work: Promise<unknown>): Promise<void> {
    const tracked: Promise<void> = work
      .then(() => {})
      .catch((error: unknown) => log.error({ err: error }, 'Unexpected failure.'))
      .finally(() => inFlight.delete(tracked));
    inFlight.add(tracked);
    return tracked;
  }

  async function receive(interaction: Interaction): Promise<void> {
    if (interaction.isAutocomplete()) return reception.closed ? undefined : autocomplete(services, interaction);
    if (!interaction.isRepliable() || !interaction.inGuild()) return;
    const responder = new Responder(interaction, lanes.answers);
    const exchange = new Exchange(services, interaction, responder);
    await exchange.withinLimits(async () => {
      const callIn = reception.admit(responder);
      if (reception.closed) return;
      await queue
        .run(interaction.channelId ?? '', async () => callIn() && exchange.run())
        .catch(async (unclaimed: unknown) => callIn() && exchange.apologise(unclaimed));
    });
    await exchange.afterwards();
  }

  function runDeadlines(): Promise<void> {
    if (rota) void track(rota.keepUp());
    return track(doRounds(services, client, removals, sweeper));
  }

  async function settled(): Promise<void> {
    while (inFlight.size > 0) await Promise.all(inFlight);
  }

  const timer = setInterval(runDeadlines, ROUNDS_EVERY);
  // The rounds make the same sweep and report its failure, which once a minute is often enough.
  const sweeps = setInterval(() => client.isReady() && track(sweeper.sweep().catch(() => {})), SWEEP_EVERY);
  async function stop(): Promise<void> {
    clearInterval(timer);
    clearInterval(sweeps);
    queue.endSweeps();
    store.backlog.stop();
    removals.stop();
    reception.close();
    await settled();
    await client.destroy();
    await reception.settled();
    closeLanes(lanes);
    await store.close();
  }

  client.on(Events.InteractionCreate, (interaction) => track(receive(interaction)));
  removals.listen(track);
  client.on(Events.Error, (error) => log.error({ err: error }, 'The Discord client failed.'));
  try {
    const ready = await logIn(client, token);
    await ready.rest.put(Routes.applicationCommands(ready.application.id), { body: definitions() });
    void runDeadlines();
    return {
      inviteUrl: inviteUrl(ready.application.id),
      location: store.location,
      shutOut: shutOut(client, lanes.channels),
      settled,
      runDeadlines,
      health: () => healthOf(client, services),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
