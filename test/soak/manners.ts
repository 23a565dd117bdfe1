import { type Playthrough, reopen, type Step } from '../../src/forecast/player/playthrough.ts';
import type { Move } from '../../src/forecast/player/sight.ts';
import { check, pick, type Stream } from '../../src/rules/dice/stream.ts';
import type { TableCommand } from '../../src/table/handlers.ts';

/** Chances in a hundred, before each command. */
const CHANCES = { objection: 20, silence: 10, away: 1, wanderingOff: 2 };
/** How many commands go by before someone who has wandered off is back. */
const GONE_FOR = 40;

/** Makes the automatic player's users behave like people: they object, go away, and let deadlines pass. */
export class Manners {
  #gone?: { user: string; commands: number };

  constructor(
    private readonly game: Playthrough,
    private readonly stream: Stream,
  ) {}

  /** If those online have nothing to do, time passes. If that changes nothing either, everyone comes back. */
  step(): Step | undefined {
    const { game } = this;
    if (this.#gone && this.#gone.commands-- === 0) this.#gone = undefined;
    if (!this.#gone && this.#happens('wanderingOff')) this.#wanderOff();
    const online = game.users.filter((user) => user !== this.#gone?.user);
    const { proposal, window } = reopen(game.saved, 'host').table;
    return (
      game.firstOf(this.#whims(pick(this.stream, online), proposal !== undefined)) ??
      ((proposal || window) && this.#happens('silence') ? game.fireDeadline() : undefined) ??
      game.step(online) ??
      game.fireDeadline() ??
      game.step()
    );
  }

  *#whims(user: string, isProposed: boolean): Generator<Move> {
    const says = (command: TableCommand): Move => ({ user, command });
    if (isProposed && this.#happens('objection')) yield says({ type: 'vote', options: { agree: false } });
    if (!this.#gone && this.#happens('away')) {
      this.#wanderOff(user);
      yield says({ type: 'away', options: { days: this.stream.die(3) } });
    }
  }

  #wanderOff(user = pick(this.stream, this.game.users)): void {
    this.#gone = { user, commands: GONE_FOR };
  }

  #happens(what: keyof typeof CHANCES): boolean {
    return check(this.stream, CHANCES[what], 100).passed;
  }
}
