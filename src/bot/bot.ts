import { type Client, Events, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { definitions } from '../../commands/kit/registry.ts';
import type { InputError } from '../input-error.ts';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import { openStore, type Store } from '../store/store.ts';
import { BackupRota } from './backups.ts';
import { Channels } from './channels.ts';
import { logIn, newClient, type Shards } from './client.ts';
import { Cards } from './delivery/cards.ts';
import { closeLanes, type Lanes, openLanes } from './delivery/lanes.ts';
import { Outbox } from './delivery/outbox.ts';
import { shutOut } from './delivery/revocation.ts';
import { Games } from './games.ts';
import { type Health, healthOf } from './health.ts';
import { InFlight } from './in-flight.ts';
import { Limiter } from './limits/limiter.ts';
import type { Limits } from './limits/limits.ts';
import { inviteUrl } from './permissions.ts';
import { ChannelQueue } from './queue.ts';
import { Reception } from './reception.ts';
import { Rounds } from './rounds.ts';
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
  /** By default it has them all. */
  shards?: Shards;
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

function servicesFor(options: BotOptions, store: Store, client: Client, { channels }: Lanes): Services {
  const { catalogue, log, now, apiUrl, seedAfter, limits } = options;
  const core = { store, log, now, queue: new ChannelQueue(store.claims), games: new Games(store, catalogue) };
  return {
    ...core,
    catalogue,
    apiUrl,
    seedAfter,
    triage: new Triage(),
    cards: new Cards(channels, core),
    outbox: new Outbox(client, channels, core),
    channels: new Channels(client, channels, now),
    limiter: limits && new Limiter(limits, store.usage, now),
    versions: engineVersions(catalogue),
  };
}

/** Resolves once the bot is ready and its commands are registered. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { token, databaseUrl, log } = options;
  const backups = options.backups ? new BackupRota(databaseUrl, options.now, log) : undefined;
  const store = await openStore(databaseUrl, backups?.beforeMigrating);
  const client = newClient(options.apiUrl, options.shards);
  const lanes = openLanes(token, options);
  const services = servicesFor(options, store, client, lanes);
  const { track, settled } = new InFlight(log);
  const reception = new Reception(services, lanes.answers);
  const rounds = new Rounds(services, client, track, backups);

  async function stop(): Promise<void> {
    rounds.stop();
    reception.close();
    await settled();
    await client.destroy();
    await reception.settled();
    closeLanes(lanes);
    await store.close();
  }

  client.on(Events.InteractionCreate, (interaction) => track(reception.receive(interaction)));
  client.on(Events.Error, (error) => log.error({ err: error }, 'The Discord client failed.'));
  try {
    const { application, rest } = await logIn(client, token);
    await rest.put(Routes.applicationCommands(application.id), { body: definitions() });
    rounds.start();
    return {
      inviteUrl: inviteUrl(application.id),
      location: store.location,
      shutOut: shutOut(client, lanes.channels),
      settled,
      runDeadlines: rounds.run,
      health: () => healthOf(client, services),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
