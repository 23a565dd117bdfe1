import type { Logger } from 'pino';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import type { EngineVersions, Store } from '../store/store.ts';
import type { Channels } from './channels.ts';
import type { Cards } from './delivery/cards.ts';
import type { Outbox } from './delivery/outbox.ts';
import type { Games } from './games.ts';
import type { Limiter } from './limits/limiter.ts';
import type { ChannelQueue } from './queue.ts';
import type { Triage } from './triage.ts';

/** What the bot's parts share. */
export interface Services {
  catalogue: Catalogue;
  store: Store;
  queue: ChannelQueue;
  triage: Triage;
  games: Games;
  outbox: Outbox;
  cards: Cards;
  channels: Channels;
  /** Absent if the limits are lifted. */
  limiter?: Limiter;
  log: Logger;
  now(): number;
  apiUrl?: string;
  seedAfter?(seed: string): string;
  /** Of the engine and the content, for the log. */
  versions: EngineVersions;
}
