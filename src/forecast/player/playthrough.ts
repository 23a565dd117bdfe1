import type { Adventure } from '../../crawl/dungeon/adventure.ts';
import type { World } from '../../crawl/play.ts';
import { type Reason, Refusal } from '../../crawl/refusal.ts';
import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import { nextDeadline } from '../../table/deadlines.ts';
import { decide } from '../../table/decide.ts';
import { type Sitting, sitDown } from '../../table/sitting.ts';
import { startGame } from '../../table/start.ts';
import { readSnapshot } from '../../table/state.ts';
import { AutoPlayer } from './auto-player.ts';
import type { Company } from './in-town.ts';
import { type Move, sightOf } from './sight.ts';

const BETWEEN_POSTS = 60_000;

/** A game between two commands, as the bot would load it. */
export interface Saved {
  snapshot: string;
  world: World;
  at: number;
}

/** A command that was accepted. */
export interface Step {
  from: Saved;
  move: Move;
  /** The game after it, with the events that it told. */
  sitting: Sitting;
  /** What was tried first. */
  refused: { move: Move; reason: Reason }[];
}

export function reopen({ snapshot, world, at }: Saved, user: string): Sitting {
  return sitDown(readSnapshot(snapshot), world, { user, at: at + BETWEEN_POSTS });
}

export function save({ table, play: { catalogue, setting, levels }, at }: Sitting): Saved {
  return { snapshot: JSON.stringify(table), world: { catalogue, setting, levels }, at };
}

/** A game with no referee, played by the automatic player. Every command goes through the snapshot. */
export class Playthrough {
  readonly users: string[];
  saved: Saved;
  /** How many have ended, at home or in a wipe. */
  expeditions = 0;
  readonly #player: AutoPlayer;

  constructor(
    catalogue: Catalogue,
    adventure: Adventure,
    { company, at = 0, ...options }: { company: Company; seed: string; ruleset: Partial<Ruleset>; at?: number },
  ) {
    this.users = Object.keys(company);
    this.#player = new AutoPlayer(company);
    this.saved = save(startGame(catalogue, adventure, { ...options, refereed: false }, { user: 'host', at }));
  }

  /** Plays one command by one of those online. Gives nothing if they can think of none that is accepted. */
  step(online: readonly string[] = this.users): Step | undefined {
    return this.firstOf(this.#player.moves(sightOf(reopen(this.saved, 'host'), this.users, online)));
  }

  /** Plays the first of these that is accepted. */
  firstOf(moves: Iterable<Move>): Step | undefined {
    const from = this.saved;
    const refused: Step['refused'] = [];
    for (const move of moves) {
      const sitting = reopen(from, move.user);
      const wasOut = sitting.table.game.position !== undefined;
      try {
        decide(sitting, move.command);
      } catch (cause) {
        if (!(cause instanceof Refusal)) throw new Error(`${JSON.stringify(move)} failed.`, { cause });
        refused.push({ move, reason: cause.reason });
        continue;
      }
      const setOut = wasOut || sitting.play.told.some(({ event }) => event.type === 'set-out');
      if (setOut && !sitting.table.game.position) this.expeditions++;
      this.saved = save(sitting);
      return { from, move, sitting, refused };
    }
    return undefined;
  }

  /** Moves the wall clock on, with no regard to deadlines. */
  skipTo(at: number): void {
    this.saved = { ...this.saved, at: Math.max(at, this.saved.at) };
  }

  /** Waits for the table's next deadline and fires it. Gives nothing if there is none by that time. */
  fireDeadline(by = Number.POSITIVE_INFINITY): Step | undefined {
    const due = nextDeadline(readSnapshot(this.saved.snapshot));
    if (due === null || due > by) return undefined;
    this.skipTo(due);
    return this.firstOf([{ user: 'clock', command: { type: 'deadline', options: {} } }]);
  }
}
