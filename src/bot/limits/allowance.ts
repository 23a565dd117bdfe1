import { LRUCache } from 'lru-cache';

/** Past this many, whoever has been quiet longest is forgotten, and so has a full allowance again. */
export const MOST_REMEMBERED = 20_000;

/** Lets each key spend `most` at once, and gives that back evenly over `period` milliseconds. */
export class Allowance {
  readonly #spent = new LRUCache<string, { amount: number; at: number }>({ max: MOST_REMEMBERED });

  constructor(
    private readonly most: number,
    private readonly period: number,
  ) {}

  /** Milliseconds until the key may spend one, or 0 if it may now. */
  wait(key: string, now: number): number {
    const over = this.#outstanding(key, now) + 1 - this.most;
    return over > 0 ? Math.ceil((over * this.period) / this.most) : 0;
  }

  spend(key: string, now: number): void {
    this.#spent.set(key, { amount: this.#outstanding(key, now) + 1, at: now });
  }

  #outstanding(key: string, now: number): number {
    const spent = this.#spent.get(key);
    // A clock that has been put back must not lock anyone out until it catches up.
    if (!spent || now < spent.at) return 0;
    return Math.max(0, spent.amount - ((now - spent.at) * this.most) / this.period);
  }
}
