import { randomBytes } from 'node:crypto';
import { InputError } from '../../input-error.ts';
import { mention } from '../../render/markdown.ts';
import type { Erasure } from '../../store/erasures.ts';
import { StorageError } from '../../store/storage-error.ts';
import type { StoredGame } from '../../store/store.ts';
import { decide } from '../../table/decide.ts';
import { hasPart } from '../../table/part.ts';
import type { Sitting } from '../../table/sitting.ts';
import { aliasFrom } from '../../table/users.ts';
import { commit } from '../commit.ts';
import { THE_CLOCK } from '../deadlines.ts';
import type { Services } from '../services.ts';

/** The game as it is without them, if they have a part in it. A game that cannot be played is no reason to keep an id. */
async function without(services: Services, stored: StoredGame, user: string): Promise<Sitting | undefined> {
  try {
    const sitting = await services.games.open(stored, { user: THE_CLOCK, at: services.now() });
    if (!hasPart(sitting.table, user)) return undefined;
    decide(sitting, { type: 'part', options: { user } });
    return sitting;
  } catch (error) {
    if (error instanceof StorageError) throw error;
    services.log.error({ err: error, game: stored.id }, 'An erased user could not be taken out of their seat.');
    return undefined;
  }
}

/** It runs in the channel's queue. They leave first and are renamed second, since only then can a crash between do no harm. */
async function eraseInChannel(services: Services, erasure: Erasure, channelId: string): Promise<void> {
  const { store, outbox } = services;
  const { userId: user, alias, place: id } = erasure;
  // A post that may have arrived is recognised by its words, so it is looked for before they change.
  await outbox.flush(channelId);
  const loaded = await store.load(channelId);
  const running = loaded?.id === id ? loaded : undefined;
  const sitting = running && (await without(services, running, user));
  if (running && sitting) {
    const command = { type: 'part', options: { user } } as const;
    await commit(services, { sitting, stored: running, command }, `${id} ${running.revision}`, running);
  }
  await store.erasures.fromGame(erasure, { from: mention(user).source, to: mention(alias).source });
  await store.cards.outdate(channelId, services.now());
  await outbox.flush(channelId);
}

async function eraseFromGame(services: Services, erasure: Erasure): Promise<void> {
  const { erasures } = services.store;
  // While it waits in the queue, the game may move to another channel, or another process may do the work.
  while (await erasures.isPending(erasure)) {
    const channelId = await erasures.channelOf(erasure.place);
    if (channelId === undefined) return erasures.dropTrace(erasure);
    await services.queue.run(channelId, async () => {
      if ((await erasures.channelOf(erasure.place)) === channelId && (await erasures.isPending(erasure)))
        await eraseInChannel(services, erasure, channelId);
    });
  }
}

async function eraseFrom(services: Services, erasure: Erasure): Promise<void> {
  const { erasures } = services.store;
  if (erasure.kind === 'game') return eraseFromGame(services, erasure);
  if (erasure.kind === 'server') return erasures.fromServer(erasure);
  await erasures.fromVersion(erasure);
  services.games.forget();
}

/** Does what has been asked and not yet done, for one user or for all. Says whether nothing is left. */
export async function finishErasures(services: Services, user?: string): Promise<boolean> {
  const { store, log } = services;
  const pending = await store.erasures.pending(user);
  let finished = true;
  // Versions first, or a game could copy the id from one again.
  for (const erasure of pending.toSorted((a, b) => b.kind.localeCompare(a.kind))) {
    try {
      await eraseFrom(services, erasure);
    } catch (error) {
      finished = false;
      log.error({ err: error, [erasure.kind]: erasure.place }, 'An erasure failed, and will be tried again.');
    }
  }
  if (pending.length > 0) await store.erasures.scrub();
  return finished;
}

/** Never call it from a channel's queue: it waits for the queue of each of the user's games in turn. */
export async function erase(services: Services, user: string): Promise<boolean> {
  const { backlog, erasures } = services.store;
  if (!(await backlog.clear()))
    throw new InputError('The bot is restarting, so nothing was erased. Try again in a minute.');
  await erasures.request(user, aliasFrom(randomBytes(8).readBigUInt64BE()));
  return finishErasures(services, user);
}
