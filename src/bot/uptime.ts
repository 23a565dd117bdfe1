import { type Client, ShardClientUtil, Status } from 'discord.js';
import type { Store } from '../store/store.ts';

/** A silence of the bot's any shorter than this, such as a restart, costs nobody their chance to post. */
const OUTAGE = 90 * 60_000;

/** When a server's players last got the bot back after an outage, or 0. */
export type BackAt = (guildId: string) => number;

/** Notes this process's shards as alive, and reads everyone's: any process may fire any game's deadline. */
export async function takeRollCall(client: Client, { deadlines }: Store, now: number): Promise<BackAt> {
  const connected = client.ws.shards.filter(({ status }) => status === Status.Ready);
  await deadlines.noteAlive([...connected.keys()], now, OUTAGE);
  const uptimes = await deadlines.uptimes();
  return (guildId) => {
    const uptime = uptimes.get(ShardClientUtil.shardIdForGuildId(guildId, client.options.shardCount ?? 1));
    if (!uptime) return 0;
    // While a shard stays down, its players are given their time again and again.
    return uptime.aliveAt < now - OUTAGE ? now : uptime.backAt;
  };
}
