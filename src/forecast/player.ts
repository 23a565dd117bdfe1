import type { EncounterView } from '../crawl/views/encounter-view.ts';
import type { SurroundingsView } from '../crawl/views/surroundings-view.ts';
import { coinCount } from '../rules/belongings.ts';
import type { TableCommand } from '../table/decide.ts';
import { castingAbout, go, looting, pressingOn } from './exploring.ts';
import { assault, battleMoves, standoffMoves } from './fighting.ts';
import { type Company, errands, recruiting } from './in-town.ts';
import { Memory } from './memory.ts';
import { carried, living, type Move, type Sight, speakers, vigour } from './sight.ts';
import { experimenting, healing } from './upkeep.ts';

const HEADS_HOME_BELOW_VIGOUR = 0.6;
const HEADS_HOME_AFTER_MOVES = 120;
const HEADS_HOME_WITH_COINS_EACH = 600;
/** A party that has run this often on one expedition is cut off from home, and stands its ground. */
const AT_BAY_AFTER_FLIGHTS = 6;
/** How often one thing is tried in one place on one expedition. */
const PATIENCE = 3;
/** Passages look alike and the way home is often interrupted, so these get longer. */
const PERSISTENCE = 40;

/** Plays every character of a party, from what its players can see and what it remembers having tried. */
export class AutoPlayer {
  #memory = new Memory();
  #turn = 0;
  /** Made in the dungeon, fights aside. */
  #moves = 0;
  #flights = 0;
  #homeward = false;
  #inTown = true;

  constructor(readonly company: Company) {}

  /** What it would do now, best first. It goes on to the next only if one is refused. */
  *moves(sight: Sight): Generator<Move> {
    const { town, surroundings, encounter, proposal } = sight.view;
    if (this.#inTown !== Boolean(town)) this.#startAfresh(Boolean(town));
    this.#turn++;
    // The dead are replaced once the fight is over, or when no player is left in it.
    if (!encounter?.round || living(sight).every(({ user }) => !sight.isActive(user)))
      yield* recruiting(sight, this.company);
    for (const user of proposal ? sight.online : []) {
      if (sight.mayVote(user)) yield { user, command: { type: 'vote', options: { agree: true } } };
    }
    if (speakers(sight).length === 0 || proposal) return;
    const confronted = encounter?.threatening && (encounter.stance === 'hostile' || encounter.stance === 'uncertain');
    if (encounter?.round || confronted) return yield* this.#face(sight, encounter);
    if (town) yield* this.#untried(sight, errands(sight, town));
    if (surroundings) yield* this.#delve(sight, surroundings);
  }

  *#face(sight: Sight, encounter: EncounterView): Generator<Move> {
    const atBay = this.#flights >= AT_BAY_AFTER_FLIGHTS;
    const moves = (encounter.round > 0 ? battleMoves : standoffMoves)(sight, encounter, atBay);
    for (const move of this.#memory.untried(moves, `scene ${sight.view.scene}`, 1)) {
      if (move.command.type === 'flee') this.#flights++;
      yield move;
    }
  }

  *#delve(sight: Sight, surroundings: SurroundingsView): Generator<Move> {
    const { encounter, canLight } = sight.view;
    this.#moves++;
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
    const players = speakers(sight);
    const speaker = players[this.#turn % players.length];
    if (!speaker) return;
    const { title, surroundings } = sight.view;
    const place = [title, surroundings?.exits.map(({ label, leadsTo }) => [label, leadsTo])].join();
    for (const command of this.#memory.untried(commands, place, patience)) yield { user: speaker.user, command };
  }

  #startAfresh(inTown: boolean): void {
    this.#inTown = inTown;
    this.#memory = new Memory();
    this.#moves = this.#flights = 0;
    this.#homeward = false;
  }
}
