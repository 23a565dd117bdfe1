import { once } from 'node:events';
import { Client, DiscordjsError, DiscordjsErrorCodes, Events, GatewayIntentBits, Options } from 'discord.js';
import { InputError } from '../input-error.ts';

/** A process's share of the servers, when there are several processes. */
export interface Shards {
  ids: number[];
  count: number;
}

export function newClient(apiUrl?: string, shards?: Shards): Client {
  return new Client({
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
}

export async function logIn(client: Client, token: string): Promise<Client<true>> {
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
