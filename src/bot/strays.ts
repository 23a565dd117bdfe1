import type { Stray, Strays } from '../../commands/kit/context.ts';
import { Refusal } from '../crawl/refusal.ts';
import { InputError } from '../input-error.ts';
import type { StoredGame } from '../store/store.ts';
import { NewerFormat } from '../table/formats.ts';
import type { Asker } from '../table/sitting.ts';
import { mayHost } from '../table/start.ts';
import type { Services } from './services.ts';

function unanswered(cause: unknown): never {
  throw new InputError('Discord did not say which channels are gone. Please try again in a moment.', { cause });
}

async function strayIn({ store, games, channels }: Services, channelId: string, asker: Asker): Promise<Stray[]> {
  const stored = await store.load(channelId);
  const sitting =
    stored &&
    (await games.open(stored, asker).catch((error: unknown) => {
      if (!(error instanceof NewerFormat)) throw error;
    }));
  if (!sitting || !mayHost(sitting)) return [];
  return (await channels.wasLatelyLost(channelId).catch(unanswered)) ? [{ channelId, sitting }] : [];
}

/** The game as it is to stand in its new channel, where its posts take their turn behind any that are waiting. */
export async function broughtTo({ store }: Services, channelId: string, from: string): Promise<StoredGame> {
  const stored = await store.load(from);
  if (!stored) throw new Refusal({ code: 'nothing-to-attach' });
  const hasPendingPosts = stored.hasPendingPosts || (await store.outbox.waitingIn(channelId)).length > 0;
  return { ...stored, channelId, card: null, hasPendingPosts };
}

export function straysOf(services: Services, guildId: string, asker: Asker): Strays {
  const { store, channels } = services;
  return {
    async list() {
      const strays: Stray[] = [];
      // One at a time, so that a server of many archived threads does not use up the bot's requests.
      for (const { channelId, hasPendingPosts } of await store.runningChannels(guildId))
        if (hasPendingPosts || !channels.isInSight({ guildId, channelId }))
          strays.push(...(await strayIn(services, channelId, asker)));
      return strays;
    },
    isStillLost: (channelId) => channels.isLost(channelId).catch(unanswered),
  };
}
