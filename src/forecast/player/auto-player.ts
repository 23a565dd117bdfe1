import type { EncounterView } from '../../crawl/views/encounter-view.ts';
import type { SurroundingsView } from '../../crawl/views/surroundings-view.ts';
import { coinCount } from '../../rules/belongings.ts';
import type { TableCommand } from '../../table/handlers.ts';
import { castingAbout, go, leadsDown, looting, pressingOn, SEARCH } from './exploring.ts';
import { assault, battleMoves, standoffMoves } from './fighting.ts';
import { type Company, errands, recruiting } from './in-town.ts';
import { Memory } from './memory.ts';
import { Notebook } from './notebook.ts';
import { isEasyPrey, type Outlook } from './odds.ts';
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
  readonly #notebook = new Notebook();
  /** Actions taken on this expedition. */
  readonly #done = new Set<string>();
  #turn = 0;
  /** Made in the dungeon, fights aside. */
  #moves = 0;
  #flights = 0;
  /** How many different actions it had ever taken when it set out. */
  #deedsAtOutset = 0;
  #homeward = false;
  #inTown = true;

  constructor(readonly company: Company) {}

  /** What it would do now, best first. It goes on to the next only if one is refused. */
  *moves(seen: Sight): Generator<Move> {
    const { town, surroundings, encounter, proposal } = seen.view;
    if (this.#inTown !== Boolean(town)) this.#startAfresh(Boolean(town));
    this.#turn++;
    this.#notebook.observe(seen);
    const sight = { ...seen, nerve: this.#notebook.nerve };
    // The dead are replaced once the fight is over, or when no player is left in it.
    if (!encounter?.round || living(sight).every(({ user }) => !sight.isActive(user)))
      yield* recruiting(sight, this.company);
    for (const user of proposal ? sight.online : []) {
      if (sight.mayVote(user)) yield { user, command: { type: 'vote', options: { agree: true } } };
    }
    if (speakers(sight).length === 0 || proposal) return;
    const confronted = encounter?.threatening && (encounter.stance === 'hostile' || encounter.stance === 'uncertain');
    if (surroundings && !encounter?.round && !confronted) yield* this.#untried(sight, looting(surroundings));
    yield* this.#act(sight);
    if (encounter?.round || confronted) return yield* this.#face(sight, encounter);
    if (town) {
      yield* this.#untried(sight, errands(sight, town));
      // The others may have voted it down.
      yield* this.#untried(sight, town.entrances.map(go), PERSISTENCE);
    }
    if (surroundings) yield* this.#delve(sight, surroundings);
  }

  /** Each of the adventure's own actions gets one try on an expedition, and if refused, another when there is news. */
  *#act(sight: Outlook): Generator<Move> {
    const [speaker] = speakers(sight);
    const { deeds } = this.#notebook;
    for (const action of sight.view.actions) {
      const deed = `${action} in ${sight.view.title}`;
      if (!speaker || this.#done.has(deed)) continue;
      for (const _ of this.#memory.untried([deed], `news ${this.#notebook.news}`, 1)) {
        const isNew = !deeds.has(deed);
        deeds.add(deed);
        this.#done.add(deed);
        yield { user: speaker.user, command: { type: 'interact', options: { action } } };
        // Only a refusal comes back here.
        this.#done.delete(deed);
        if (isNew) deeds.delete(deed);
      }
    }
  }

  *#face(sight: Outlook, encounter: EncounterView): Generator<Move> {
    const atBay = this.#flights >= AT_BAY_AFTER_FLIGHTS;
    const moves = (encounter.round > 0 ? battleMoves : standoffMoves)(sight, encounter, atBay);
    for (const move of this.#memory.untried(moves, `scene ${sight.view.scene}`, 1)) {
      if (move.command.type === 'flee') {
        this.#flights++;
        this.#notebook.flees(sight);
      }
      yield move;
    }
  }

  *#delve(sight: Outlook, surroundings: SurroundingsView): Generator<Move> {
    const { encounter, canLight } = sight.view;
    this.#moves++;
    if (canLight) yield* this.#untried(sight, [{ type: 'light', options: {} }]);
    if (!encounter) {
      yield* this.#memory.untried(healing(sight), 'anywhere', PATIENCE);
      yield* this.#memory.untried(experimenting(sight), 'anywhere', 1);
    }
    this.#homeward ||= this.#hasHadEnough(sight);
    if (!this.#homeward) {
      const { guards } = this.#notebook.here(sight);
      if (encounter && guards && isEasyPrey(sight, guards))
        yield* this.#memory.untried(assault(sight, encounter), sight.view.title, 1);
      yield* this.#explore(sight, surroundings);
      this.#homeward = true;
    }
    this.#notebook.makesFor(undefined);
    yield* this.#untried(sight, [go('town')], PERSISTENCE);
    yield* this.#untried(sight, [{ type: 'lighten', options: {} }]);
    yield* this.#untried(sight, castingAbout(surroundings));
    yield* this.#untried(sight, castingAbout(surroundings), PERSISTENCE);
  }

  /** New ground comes first, then unfinished business, then the stairs down, and last of all the hunt for secret doors. */
  *#explore(sight: Outlook, surroundings: SurroundingsView): Generator<Move> {
    const notebook = this.#notebook;
    const note = notebook.here(sight);
    const places = surroundings.landmarks.map(({ label }) => label);
    const unexplored = surroundings.landmarks.filter(({ unexplored }) => unexplored).map(({ label }) => label);
    const leads = unexplored.filter((place) => notebook.isOpen(sight, place));
    const onThisLevel = leads.filter((place) => !notebook.isStairhead(place));

    notebook.makesFor(undefined);
    yield* this.#untried(sight, pressingOn(surroundings, false), PATIENCE, notebook.news);
    note.isStairhead = surroundings.exits.some((exit) => exit.unexplored && leadsDown(exit));
    if (!note.isStairhead) note.baulkedWith = notebook.news;
    // The nearest way on will do, unless it might be one that the party is avoiding.
    if (onThisLevel.length === unexplored.length && !surroundings.exits.some(({ unexplored }) => unexplored))
      yield* this.#untried(sight, [go('onward')]);
    yield* this.#makeFor(sight, onThisLevel);
    yield* this.#makeFor(
      sight,
      places.filter((place) => notebook.hasBusiness(sight, place)),
    );
    yield* this.#untried(sight, pressingOn(surroundings), PATIENCE, notebook.news);
    note.baulkedWith = notebook.news;
    yield* this.#makeFor(sight, leads);
    // What it has done may be wanted in town, and searching draws monsters.
    if (notebook.deeds.size > this.#deedsAtOutset) return;
    if (!note.searched) {
      note.searched = true;
      yield* this.#untried(sight, [SEARCH]);
    }
    yield* this.#makeFor(
      sight,
      places.filter((place) => notebook.isUnsearched(sight, place)),
    );
    notebook.turnOver();
  }

  *#makeFor(sight: Outlook, places: readonly string[]): Generator<Move> {
    for (const place of places) {
      this.#notebook.makesFor(place);
      yield* this.#untried(sight, [go(place)], PATIENCE, this.#notebook.news);
    }
  }

  #hasHadEnough(sight: Outlook): boolean {
    const { band, view } = sight;
    const party = living(sight);
    return (
      this.#moves > HEADS_HOME_AFTER_MOVES ||
      vigour(sight) < HEADS_HOME_BELOW_VIGOUR ||
      party.every(({ loot }) => coinCount(loot) > HEADS_HOME_WITH_COINS_EACH) ||
      (!view.light && carried(band, 'Torch') === 0)
    );
  }

  /** Those of the party's commands that it has not worn out here, given by each of its players in turn. */
  *#untried(sight: Outlook, commands: Iterable<TableCommand>, patience = PATIENCE, news = 0): Generator<Move> {
    const players = speakers(sight);
    const speaker = players[this.#turn % players.length];
    if (!speaker) return;
    const { title, surroundings } = sight.view;
    const place = [title, news, surroundings?.exits.map(({ label, leadsTo }) => [label, leadsTo])].join();
    for (const command of this.#memory.untried(commands, place, patience)) yield { user: speaker.user, command };
  }

  #startAfresh(inTown: boolean): void {
    this.#inTown = inTown;
    if (inTown) this.#notebook.comesHome();
    this.#memory = new Memory();
    this.#done.clear();
    this.#moves = this.#flights = 0;
    this.#homeward = false;
    this.#deedsAtOutset = this.#notebook.deeds.size;
  }
}
