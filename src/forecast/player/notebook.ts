import { isEasyPrey, isForbidding, kindsIn, type Outlook } from './odds.ts';
import type { Sight } from './sight.ts';

/** After this many flights on the way to a place, the party gives it up. */
const MOST_SETBACKS = 2;
const NERVE_GAINED = 1;

interface Note {
  /** Those who barred the way when the party was last there. */
  foes: string[];
  /** Whether they came to blows. */
  fought?: boolean;
  /** Those who stood over treasure. */
  guards?: string[];
  /** Whether the adventure has ever offered an action there. */
  hasActions?: boolean;
  /** How much news the party had when it was last there. */
  visitedWith: number;
  /** And when it last found no way on from there. */
  baulkedWith?: number;
  /** Whether all that is left to try there is the stairs down. */
  isStairhead?: boolean;
  /** Whether a search might still find something, and whether one has been made lately. */
  searchable?: boolean;
  searched?: boolean;
  setbacks: number;
}

/** What the party remembers of each place from one expedition to the next. Places go by the names that `/go` takes. */
export class Notebook {
  readonly #notes = new Map<string, Note>();
  /** Every action that it has taken. */
  readonly deeds = new Set<string>();
  /** Every kind of thing that it has carried. */
  readonly #finds = new Set<string>();
  #placesKnown = 0;
  #fruitless = 0;
  #depth = 0;
  #goal?: Note;

  /** Grows whenever the party has something that might change a refusal. */
  get news(): number {
    return this.#finds.size + this.deeds.size;
  }

  /** Grows with each expedition that finds no new place, so that a party with one way on takes it in the end. */
  get nerve(): number {
    return 1 + this.#fruitless * NERVE_GAINED;
  }

  comesHome(): void {
    this.#fruitless = this.#notes.size > this.#placesKnown ? 0 : this.#fruitless + 1;
    this.#placesKnown = this.#notes.size;
  }

  observe(sight: Sight): void {
    const { surroundings, encounter, actions } = sight.view;
    for (const { gear } of sight.band) for (const { name } of gear) this.#finds.add(name);
    this.#depth = sight.depth;
    if (!surroundings) return;
    const note = this.here(sight);
    const kinds = encounter ? kindsIn(encounter) : [];
    const peaceful = encounter?.stance === 'friendly' || encounter?.stance === 'indifferent';
    const prize = surroundings.guarded && (surroundings.floor || surroundings.containers.length > 0);
    note.foes = peaceful ? [] : kinds;
    note.fought = Boolean(encounter?.round);
    note.guards = prize ? kinds : undefined;
    note.hasActions ||= actions.length > 0;
    note.searchable = surroundings.searchTurns > 0;
    note.visitedWith = this.news;
  }

  here({ view: { title }, depth }: Sight): Note {
    const key = `${title}, level ${depth}`;
    const note = this.#notes.get(key) ?? { foes: [], visitedWith: 0, setbacks: 0 };
    this.#notes.set(key, note);
    return note;
  }

  makesFor(place: string | undefined): void {
    this.#goal = place === undefined ? undefined : this.#noteOn(place);
  }

  flees(sight: Outlook): void {
    for (const note of new Set([this.here(sight), this.#goal])) if (note) note.setbacks++;
    this.#goal = undefined;
  }

  isStairhead(place: string): boolean {
    return this.#noteOn(place)?.isStairhead ?? false;
  }

  /** Whether its untried ways are worth the walk. */
  isOpen(sight: Outlook, place: string): boolean {
    const note = this.#noteOn(place);
    return !note || (note.baulkedWith !== this.news && this.#isSafe(sight, note));
  }

  /** Whether it has actions that may since have changed, or treasure that the party could now take. */
  hasBusiness(sight: Outlook, place: string): boolean {
    const note = this.#noteOn(place);
    if (!note) return false;
    if (note.hasActions && note.visitedWith < this.news && (!note.fought || this.#isSafe(sight, note))) return true;
    return !!note.guards && isEasyPrey(sight, note.guards) && this.#isSafe(sight, note);
  }

  isUnsearched(sight: Outlook, place: string): boolean {
    const note = this.#noteOn(place);
    return !!note?.searchable && !note.searched && this.#isSafe(sight, note);
  }

  /** With nothing else left, all that luck decided is worth another try. Foes that are too strong still are. */
  turnOver(): void {
    for (const note of this.#notes.values())
      Object.assign(note, { setbacks: 0, searched: false, baulkedWith: undefined });
  }

  #isSafe(sight: Outlook, { setbacks, foes }: Note): boolean {
    return setbacks < MOST_SETBACKS && !isForbidding(sight, foes);
  }

  #noteOn(place: string): Note | undefined {
    return this.#notes.get(place) ?? this.#notes.get(`${place}, level ${this.#depth}`);
  }
}
