import { TURN } from '../../rules/time.ts';
import { type Cell, FEET_PER_CELL } from '../dungeon/grid.ts';
import type { Way } from '../dungeon/layout.ts';
import type { Stairs } from '../dungeon/level.ts';
import { leaveEncounter } from '../encounter/end.ts';
import { meetResidents } from '../encounter/meet.ts';
import { ableCharacters, slowest } from '../party.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { speedOf } from '../stats.ts';
import { spendTime } from '../time/turns.ts';
import { comeHome } from '../town/come-home.ts';
import { announcePlace, enterPlace, land } from './arrive.ts';
import { changeDoor, doorState, isClear, isOpen, stairsKey, waysOut } from './door-state.ts';
import type { ExploreEvent } from './events.ts';
import { carryOn, stairsLabel } from './exits.ts';
import { passGate } from './gates.ts';
import { hasUnexplored, noteLandmark } from './landmarks.ts';
import { here, isSeen, placeState, positionOf } from './whereabouts.ts';

const KNOWN_GROUND_PACE = 3;
/** A door swings shut once the party is this far past it. */
const FEET_TO_SWING = 30;

/** One command's worth of walking. Each move gives false if something has called a halt. */
export class Walk {
  readonly #speed: number;
  #told?: Extract<ExploreEvent, { type: 'walked' }>;
  #feetSinceDoor = FEET_TO_SWING;
  #announced: boolean;

  constructor(
    private readonly play: Play,
    /** The name of where it is meant to end, when that is known ground. */
    private readonly destination?: string,
    /** False when the party has only just been put down where it stands. */
    announced = true,
  ) {
    this.#announced = announced;
    const overloaded = ableCharacters(play).find((character) => speedOf(play, character) === 0);
    if (overloaded) throw new Refusal({ code: 'overloaded', name: overloaded.name });
    this.#speed = slowest(play, play.game.party);
  }

  /** Takes one step, by a way that is clear or has just been opened. */
  step(way: Way): boolean {
    const { play } = this;
    const feet = this.#feetTo(way.from) + FEET_PER_CELL;
    const rounds = this.#roundsFor(feet, isSeen(play, way.to.place));
    this.#setOff();
    if (!this.#told) {
      this.#told = { type: 'walked', feet: 0, direction: way.direction, to: this.destination };
      play.tell(this.#told);
    }
    this.#told.feet += feet;
    this.#mindDoors(way, feet);
    play.game.position = { level: positionOf(play).level, x: way.to.x, y: way.to.y };
    return this.#arrive(enterPlace(play, this.#feetSinceDoor <= FEET_PER_CELL), rounds);
  }

  /** Takes the step, and walks on until there is something to decide. */
  follow(first: Way): void {
    const start = first.from.place;
    let way: Way | undefined = first;
    while (way && this.step(way) && way.to.place !== start) way = carryOn(this.play, way);
  }

  /** Takes stairs whose gate, if they have one, is satisfied. */
  climb(stairs: Stairs): boolean {
    const { play } = this;
    const { kind, to } = stairs;
    const rounds = this.#roundsFor(
      this.#feetTo(stairs) + FEET_PER_CELL,
      doorState(play, stairsKey(stairs)).opened === true,
    );
    changeDoor(play, stairsKey(stairs)).opened = true;
    if (kind !== 'out' && !to) {
      play.tell({ type: 'stairs-blocked', what: stairsLabel(stairs) });
      return false;
    }
    passGate(play, stairs.gate);
    this.#setOff();
    if (kind === 'out' || !to) {
      comeHome(play);
      return false;
    }
    play.tell({ type: 'took-stairs', kind });
    const cameFrom = positionOf(play).level;
    const halts = land(play, to);
    const back = play.game.position && here(play).stairs.find((flight) => flight.to?.level === cameFrom);
    if (back) changeDoor(play, stairsKey(back)).opened = true;
    return this.#arrive(halts, rounds);
  }

  /** Says where the party has ended up. */
  finish(): void {
    const { play } = this;
    if (!play.game.position) return;
    const place = here(play);
    if (place.stairs.length > 0 || hasUnexplored(play, place)) noteLandmark(play, place);
    if (this.#announced) return;
    announcePlace(play, false);
    const { residents } = placeState(play);
    if (residents && !play.game.encounter) meetResidents(play, residents);
  }

  #setOff(): void {
    const { play } = this;
    leaveEncounter(play);
    if (this.#announced || here(play).room) play.game.cameFrom = play.game.position;
    if (this.#announced) play.game.scene++;
  }

  #arrive(halts: boolean, rounds: number): boolean {
    const { play } = this;
    this.#announced = halts;
    if (!play.game.position) return false;
    const interrupted = spendTime(play, rounds, () => {
      if (!this.#announced) announcePlace(play, false);
      this.#announced = true;
    });
    return !halts && !interrupted;
  }

  #feetTo({ x, y }: Cell): number {
    const from = positionOf(this.play);
    return (Math.abs(x - from.x) + Math.abs(y - from.y)) * FEET_PER_CELL;
  }

  #roundsFor(feet: number, known: boolean): number {
    const { expedition } = this.play.game;
    const exact = expedition.stride + (feet * TURN) / (this.#speed * (known ? KNOWN_GROUND_PACE : 1));
    // Thirds do not add up exactly in floating point.
    const rounds = Math.floor(exact + 1e-6);
    expedition.stride = Math.max(0, exact - rounds);
    return rounds;
  }

  #mindDoors(way: Way, feet: number): void {
    const { play } = this;
    this.#feetSinceDoor += feet;
    if (way.door && (play.game.ajar === way.key || !isOpen(play, way))) {
      if (doorState(play, way.key).spiked) changeDoor(play, way.key).spiked = undefined;
      play.game.ajar = way.key;
      this.#feetSinceDoor = 0;
    } else if (this.#feetSinceDoor >= FEET_TO_SWING) {
      play.game.ajar = undefined;
    }
  }
}

/** From an entrance in a passage with one way on, the party does not stop on the threshold. */
export function walkIn(play: Play): void {
  const place = here(play);
  const [only, other] = waysOut(play, place);
  const walk = new Walk(play, undefined, false);
  if (!place.room) noteLandmark(play, place);
  if (only && !other && !place.room && isClear(play, only)) walk.follow(only);
  walk.finish();
}
