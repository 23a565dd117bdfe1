export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const FIXED_INSTANT = Date.UTC(2030, 0, 1, 12);

/** The wall clock that the stand-in and the bot share. It stands still unless given a source, and can be put forward. */
export class Clock {
  #ahead = 0;

  constructor(private readonly source: () => number = () => FIXED_INSTANT) {}

  readonly now = (): number => this.source() + this.#ahead;

  advance(ms: number): void {
    this.#ahead += ms;
  }
}
