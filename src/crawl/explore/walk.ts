import { TURN } from '../../rules/time.ts';
import { type Cell, FEET_PER_CELL } from '../dungeon/grid.ts';
import type { Way } from '../dungeon/layout.ts';
import type { Stairs } from '../dungeon/level.ts';
import { checkWipe, leaveEncounter } from '../encounter/end.ts';
import { destinationOf } from '../generate/deepen.ts';
import type { Play } from '../play.ts';
import { endTurns, passTime } from '../time/turns.ts';
import { comeHome } from '../town/come-home.ts';
import { announcePlace, enterPlace, land, stopHere } from './arrive.ts';
import { changeDoor, doorState, isClear, isOpen, stairsKey, waysOut } from './door-state.ts';
import type { ExploreEvent } from './events.ts';
import { carryOn, doorsHere, stairsLabel } from './exits.ts';
import { passGate } from './gates.ts';
import { noteIfWorthReturning, noteLandmark } from './landmarks.ts';
import { requirePace } from './pace.ts';
import { here, isSeen, levelOf, positionOf, squareAt } from './whereabouts.ts';

const KNOWN_GROUND_PACE = 3;

/** One command's worth of walking. Each move gives false if something has called a halt. */
export class Walk {
  readonly #speed: number;
  #told?: Extract<ExploreEvent, { type: 'walked' }>;
  #feetSinceDoor = Number.POSITIVE_INFINITY;
  #announced: boolean;

  constructor(
    private readonly play: Play,
    /** The name of where it is meant to end, when that is known ground. */
    private readonly destination?: string,
    /** False when the party has only just been put down where it stands. */
    announced = true,
  ) {
    this.#announced = announced;
    this.#speed = requirePace(play);
  }

  /** Takes one step, by a way that is clear or has just been opened. */
  step(way: Way): boolean {
    const { play } = this;
    const feet = this.#feetTo(way.from) + FEET_PER_CELL;
    const rounds = this.#roundsFor(feet, isSeen(play, way.to.place));
    if (!this.#setOff()) return false;
    if (!this.#told) {
      this.#told = { type: 'walked', feet: 0, direction: way.direction, to: this.destination };
      play.tell(this.#told);
    }
    this.#told.feet += feet;
    this.#feetSinceDoor += feet;
    play.game.position = { level: positionOf(play).level, x: way.to.x, y: way.to.y };
    this.#mindDoors(way);
    return this.#arrive(rounds, () => enterPlace(play, this.#feetSinceDoor <= FEET_PER_CELL));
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
    const { kind } = stairs;
    const to = destinationOf(play, stairs);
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
    if (!this.#setOff()) return false;
    if (kind === 'out' || !to) {
      comeHome(play);
      return false;
    }
    const [from, next] = [levelOf(play), levelOf(play, to.level)];
    play.tell({
      type: 'took-stairs',
      kind,
      level: next === from ? undefined : next.number,
      dungeon: next.dungeon === from.dungeon ? undefined : next.dungeon,
    });
    const back = squareAt(play, to).place.stairs.find((flight) => flight.to?.level === from.id);
    if (back) changeDoor(play, stairsKey(back), to.level).opened = true;
    return this.#arrive(rounds, () => land(play, to));
  }

  /** Says where the party has ended up. */
  finish(): void {
    if (!this.play.game.position) return;
    noteIfWorthReturning(this.play);
    if (!this.#announced) stopHere(this.play);
  }

  #setOff(): boolean {
    const { play } = this;
    if (play.game.encounter) {
      leaveEncounter(play);
      if (checkWipe(play)) return false;
    }
    if (this.#announced || here(play).room) play.game.cameFrom = play.game.position;
    if (this.#announced) play.game.scene++;
    return true;
  }

  /** The time on foot passes first, so that none of it falls inside a fight at the other end. */
  #arrive(rounds: number, enter: () => boolean): boolean {
    const { play } = this;
    const turns = passTime(play, rounds);
    if (checkWipe(play)) return false;
    const halts = enter();
    this.#announced = halts;
    if (!play.game.position) return false;
    const interrupted = endTurns(play, turns, () => {
      if (this.#announced) return;
      noteIfWorthReturning(play);
      announcePlace(play, false);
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

  /** A door stands ajar behind the party, and swings shut once it is out of sight. */
  #mindDoors(way: Way): void {
    const { play } = this;
    const { ajar } = play.game;
    if (way.door && (ajar === way.key || !isOpen(play, way))) {
      if (doorState(play, way.key).spiked) changeDoor(play, way.key).spiked = undefined;
      play.game.ajar = way.key;
      this.#feetSinceDoor = 0;
    } else if (ajar && !doorsHere(play).some(({ value }) => value.doorway.key === ajar)) {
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
