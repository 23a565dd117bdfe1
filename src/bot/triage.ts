/** Enough to keep the database busy, and few enough that the waiting is done here. */
const AT_ONCE = 8;

/** In milliseconds. A command that has waited longer is unlikely to be ready in time for a direct reply. */
const FRESH_FOR = 500;

/** So that the late ones move even while the load lasts. */
const ONE_LATE_IN = 10;

interface Waiter {
  receivedAt: number;
  start(): void;
}

/**
 * When the bot is behind, lets new commands pass those that are late already. In order of arrival all would be late,
 * and a late post costs three requests, one of them under Discord's global limit, so the bot would never catch up.
 */
export class Triage {
  readonly #fresh: Waiter[] = [];
  readonly #late: Waiter[] = [];
  #running = 0;
  #turns = 0;

  constructor(private readonly now: () => number = () => performance.now()) {}

  /** Runs a command's first query in its turn. Nothing that waits for Discord belongs in it. */
  async admit<Result>(receivedAt: number, query: () => Promise<Result>): Promise<Result> {
    if (this.#running < AT_ONCE) this.#running++;
    else await new Promise<void>((start) => this.#fresh.push({ receivedAt, start }));
    try {
      return await query();
    } finally {
      const next = this.#next();
      if (next) next.start();
      else this.#running--;
    }
  }

  #next(): Waiter | undefined {
    const since = this.now() - FRESH_FOR;
    const firstFresh = this.#fresh.findIndex(({ receivedAt }) => receivedAt >= since);
    for (const waiter of this.#fresh.splice(0, firstFresh < 0 ? this.#fresh.length : firstFresh))
      this.#late.push(waiter);
    if (++this.#turns % ONE_LATE_IN === 0) return this.#late.shift() ?? this.#fresh.shift();
    return this.#fresh.shift() ?? this.#late.shift();
  }
}
