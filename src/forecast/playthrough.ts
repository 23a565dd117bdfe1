import type { Adventure } from '../crawl/dungeon/adventure.ts';
import type { World } from '../crawl/play.ts';
import { type Reason, Refusal } from '../crawl/refusal.ts';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import { decide } from '../table/decide.ts';
import { type Sitting, sitDown } from '../table/sitting.ts';
import { startGame } from '../table/start.ts';
import { readSnapshot } from '../table/state.ts';
import type { Company } from './in-town.ts';
import { AutoPlayer } from './player.ts';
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

  /** Plays one command. Gives nothing if all that the player could think of was refused. */
  step(): Step | undefined {
    const from = this.saved;
    const sight = sightOf(reopen(from, 'host'), this.users);
    const refused: Step['refused'] = [];
    for (const move of this.#player.moves(sight)) {
      const sitting = reopen(from, move.user);
      try {
        decide(sitting, move.command);
      } catch (cause) {
        if (!(cause instanceof Refusal)) throw new Error(`${JSON.stringify(move)} failed.`, { cause });
        refused.push({ move, reason: cause.reason });
        continue;
      }
      const setOut = sight.view.surroundings || sitting.play.told.some(({ event }) => event.type === 'set-out');
      if (setOut && !sitting.table.game.position) this.expeditions++;
      this.saved = save(sitting);
      return { from, move, sitting, refused };
    }
    return undefined;
  }
}
