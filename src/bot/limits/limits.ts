const MINUTE = 60_000;

/** So many for each user and for each server, in `period` milliseconds. */
export interface Rate {
  user: number;
  server: number;
  period: number;
}

export interface Limits {
  commands: Rate;
  /** Counted on top of `commands`. */
  heavy: Rate;
  autocomplete: Rate;
  /** Commands of one channel that are waiting or under way. */
  queue: number;
  /** For each server, like those below. */
  runningGames: number;
  /** Running or ended. */
  games: number;
  /** Of adventures, levels and homebrew. */
  storedBytes: number;
}

/** A busy table gives a few commands a minute, so these are met only by a script or a stuck key. */
export function scaledLimits(scale = 1): Limits {
  const scaled = (most: number): number => Math.ceil(most * scale);
  const rate = (user: number, server: number, period: number): Rate => ({
    user: scaled(user),
    server: scaled(server),
    period,
  });
  return {
    commands: rate(60, 1200, MINUTE),
    heavy: rate(30, 150, 10 * MINUTE),
    autocomplete: rate(600, 6000, MINUTE),
    queue: scaled(100),
    runningGames: scaled(500),
    games: scaled(10_000),
    storedBytes: scaled(2 ** 30),
  };
}
