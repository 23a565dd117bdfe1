import type { Client } from 'discord.js';
import { fireDeadlines } from './deadlines.ts';
import type { Sweeper } from './delivery/sweeper.ts';
import { finishErasures } from './privacy/erase.ts';
import type { Removals } from './privacy/removals.ts';
import type { Services } from './services.ts';
import { takeRollCall } from './uptime.ts';

export const ROUNDS_EVERY = 60_000;

/** All that waits on time. No job holds up another. */
export async function doRounds(
  services: Services,
  client: Client,
  removals: Removals,
  sweeper: Sweeper,
): Promise<void> {
  const now = services.now();
  const backAt = await takeRollCall(client, services.store, now);
  const jobs = [
    sweeper.sweep(),
    fireDeadlines(services, backAt).then(() => services.cards.refresh(now)),
    services.store.backlog.clear(),
    finishErasures(services),
    removals.census(),
  ];
  for (const outcome of await Promise.allSettled(jobs)) if (outcome.status === 'rejected') throw outcome.reason;
}
