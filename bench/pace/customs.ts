import type { Playthrough, Step } from '../../src/forecast/player/playthrough.ts';

/** How a table takes its turns. The game, the calendar and the choices are the same under any. */
export interface Customs {
  /** Brings the table up to this time, with whatever falls due on the way. */
  waitUntil(at: number): void;
  /** One post by this player. Gives false if there is nothing for them to do. */
  post(user: string): boolean;
  /** Whether the latest command still waits on the table, and so has not happened yet. */
  readonly pending: boolean;
}

export type Witness = (step: Step) => void;

/** The bot as it comes. */
export function ourDefaults(game: Playthrough, witness: Witness): Customs {
  return {
    pending: false,
    waitUntil(at) {
      for (let step = game.fireDeadline(at); step; step = game.fireDeadline(at)) witness(step);
      game.skipTo(at);
    },
    post(user) {
      const step = game.step([user]);
      if (step) witness(step);
      return step !== undefined;
    },
  };
}
