import { setTimeout as delay } from 'node:timers/promises';
import type { Claims } from '../store/database.ts';
import { StorageError } from '../store/store.ts';

/** In milliseconds. Another process holds a channel for one post, unless Discord is keeping it waiting. */
const CLAIM = { retryAfter: 50, giveUpAfter: 120_000 };

/** The longest that a sweep waits for one channel before starting the next. It keeps under Discord's 50 requests a second. */
const SWEEP_PACE = 25;

/** Runs each channel's jobs one at a time across all processes, and here in the order they came. No channel waits for another. */
export class ChannelQueue {
  readonly #tails = new Map<string, Promise<unknown>>();
  #sweeping = true;

  constructor(private readonly claims: Claims) {}

  run<T>(channelId: string, job: () => Promise<T>): Promise<T> {
    return this.#inTurn(channelId, async () => {
      for (let waited = 0; !(await this.claims.take(channelId)); waited += CLAIM.retryAfter) {
        if (waited >= CLAIM.giveUpAfter) throw new StorageError('lost', new Error(`${channelId} stays claimed.`));
        await delay(CLAIM.retryAfter);
      }
      return this.#releasingAfter(channelId, job);
    });
  }

  /**
   * Runs a background job for each channel, but for those that another process is seeing to. They start one after another,
   * so that players' commands get in between. Each must check that there is still something to do.
   */
  async sweep(channelIds: Iterable<string>, job: (channelId: string) => Promise<unknown>): Promise<void> {
    const started: Promise<unknown>[] = [];
    const failures: unknown[] = [];
    for (const channelId of channelIds) {
      if (!this.#sweeping || failures.some((failure) => failure instanceof StorageError)) break;
      const visit = this.#inTurn(channelId, async () => {
        if (await this.claims.take(channelId)) await this.#releasingAfter(channelId, () => job(channelId));
      }).catch((error: unknown) => failures.push(error));
      started.push(visit);
      await Promise.race([visit, delay(SWEEP_PACE)]);
    }
    await Promise.all(started);
    if (failures.length > 0) throw failures[0];
  }

  /** What they have not started is left for the next process. */
  endSweeps(): void {
    this.#sweeping = false;
  }

  async #releasingAfter<T>(channelId: string, job: () => Promise<T>): Promise<T> {
    try {
      return await job();
    } finally {
      await this.claims.release(channelId);
    }
  }

  #inTurn<T>(channelId: string, job: () => Promise<T>): Promise<T> {
    const result = (this.#tails.get(channelId) ?? Promise.resolve()).then(job);
    const tail = result
      .catch(() => {})
      .then(() => {
        if (this.#tails.get(channelId) === tail) this.#tails.delete(channelId);
      });
    this.#tails.set(channelId, tail);
    return result;
  }
}
