import type { SurroundingsView } from '../crawl/views/surroundings-view.ts';
import { coinCount } from '../rules/belongings.ts';
import type { TableCommand } from '../table/decide.ts';
import { castingAbout, go, looting, pressingOn } from './exploring.ts';
import { assault, battleMoves, standoffMoves } from './fighting.ts';
import { type Company, errands, recruiting } from './in-town.ts';
import { Memory } from './memory.ts';
import { carried, living, type Move, type Sight, vigour } from './sight.ts';
import { experimenting, healing } from './upkeep.ts';

const HEADS_HOME_BELOW_VIGOUR = 0.6;
const HEADS_HOME_AFTER_MOVES = 120;
const HEADS_HOME_WITH_COINS_EACH = 600;
/** How often one thing is tried in one place on one expedition. */
const PATIENCE = 3;
/** Passages look alike and the way home is often interrupted, so these get longer. */
const PERSISTENCE = 40;

/** Plays every character of a party, from what its players can see and what it remembers having tried. */
export class AutoPlayer {
  #memory = new Memory();
  #moves = 0;
  #homeward = false;
  #inTown = true;

  constructor(readonly company: Company) {}

  /** What it would do now, best first. It goes on to the next only if one is refused. */
  *moves(sight: Sight): Generator<Move> {
    const { town, surroundings, encounter, scene, proposal } = sight.view;
    if (this.#inTown !== Boolean(town)) this.#startAfresh(Boolean(town));
    this.#moves++;
    // The dead are replaced in town, unless there is no player left to lead the retainers there.
    if (town || living(sight).length === 0) yield* recruiting(sight, this.company);
    for (const { user } of proposal ? sight.sheets : [])
      yield { user, command: { type: 'vote', options: { agree: true } } };
    const confronted = encounter?.threatening && (encounter.stance === 'hostile' || encounter.stance === 'uncertain');
    if (encounter?.round || confronted) {
      const moves = (encounter.round > 0 ? battleMoves : standoffMoves)(sight, encounter);
      return yield* this.#memory.untried(moves, `scene ${scene}`, 1);
    }
    if (town) yield* this.#untried(sight, errands(sight, town));
    if (surroundings) yield* this.#delve(sight, surroundings);
  }

  *#delve(sight: Sight, surroundings: SurroundingsView): Generator<Move> {
    const { encounter, canLight } = sight.view;
    if (canLight) yield* this.#untried(sight, [{ type: 'light', options: {} }]);
    yield* this.#untried(sight, looting(surroundings));
    if (!encounter) {
      yield* this.#memory.untried(healing(sight), 'anywhere', PATIENCE);
      yield* this.#memory.untried(experimenting(sight), 'anywhere', 1);
    }
    this.#homeward ||= this.#hasHadEnough(sight);
    if (!this.#homeward) {
      const prize = surroundings.guarded && (surroundings.floor || surroundings.containers.length > 0);
      if (encounter && prize && vigour(sight) === 1)
        yield* this.#memory.untried(assault(sight, encounter), sight.view.title, 1);
      yield* this.#untried(sight, pressingOn(surroundings));
      this.#homeward = true;
    }
    yield* this.#untried(sight, [go('town')], PERSISTENCE);
    yield* this.#untried(sight, castingAbout(surroundings));
    yield* this.#untried(sight, castingAbout(surroundings), PERSISTENCE);
  }

  #hasHadEnough(sight: Sight): boolean {
    const { sheets, view } = sight;
    const party = living(sight);
    return (
      this.#moves > HEADS_HOME_AFTER_MOVES ||
      vigour(sight) < HEADS_HOME_BELOW_VIGOUR ||
      party.every(({ loot }) => coinCount(loot) > HEADS_HOME_WITH_COINS_EACH) ||
      (!view.light && carried(sheets, 'Torch') === 0)
    );
  }

  /** Those of the party's commands that it has not worn out here, given by each of its players in turn. */
  *#untried(sight: Sight, commands: Iterable<TableCommand>, patience = PATIENCE): Generator<Move> {
    const players = living(sight);
    const speaker = players[this.#moves % players.length];
    if (!speaker) return;
    const { title, surroundings } = sight.view;
    const place = [title, surroundings?.exits.map(({ label, leadsTo }) => [label, leadsTo])].join();
    for (const command of this.#memory.untried(commands, place, patience)) yield { user: speaker.user, command };
  }

  #startAfresh(inTown: boolean): void {
    this.#inTown = inTown;
    this.#memory = new Memory();
    this.#moves = 0;
    this.#homeward = false;
  }
}
