import { setTimeout as delay } from 'node:timers/promises';
import { type Client, Status } from 'discord.js';
import type { Services } from './services.ts';
import { takeRollCall } from './uptime.ts';

/** A database that is slower than this cannot answer Discord in time. */
const PATIENCE = 2000;

export interface Health {
  /** Every shard of this process is connected. */
  gateway: boolean;
  /** It takes a write and answers a query. */
  database: boolean;
}

export async function healthOf(client: Client, { store, now }: Services): Promise<Health> {
  const { shards } = client.ws;
  const gateway = shards.size > 0 && shards.every(({ status }) => status === Status.Ready);
  const written = takeRollCall(client, store, now()).then(
    () => true,
    () => false,
  );
  return { gateway, database: await Promise.race([written, delay(PATIENCE, false, { ref: false })]) };
}
