import { removeStack } from '../../rules/belongings.ts';
import { modifiers } from '../../rules/characters/scores.ts';
import type { Character } from '../../rules/creature.ts';
import { type Check, check } from '../../rules/dice/stream.ts';
import { named } from '../named.ts';
import { willingCharacters } from '../party.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { scoresOf } from '../stats.ts';
import { requireTool } from '../things/tools.ts';
import { canSee } from '../time/light.ts';
import { spendTurn } from '../time/turns.ts';
import { fall } from './arrive.ts';
import { changeDoor, doorState, hasYielded, isOpen } from './door-state.ts';
import { type DoorExit, doorsHere } from './exits.ts';
import { chooseLikely, doorFixture } from './fixtures.ts';
import { passGate, requireGate } from './gates.ts';
import { beyond, listenAt, listenersAt } from './listen.ts';
import { isBarred } from './seals.ts';
import { inspect, inspectorOf } from './thievery.ts';
import { provoke } from './traps.ts';
import { Walk } from './walk.ts';
import { changePlace, markSeen } from './whereabouts.ts';

interface Which {
  which?: string;
}

/** Runs the party's door routine, and says whether it turned up something to stop for. */
function routineHalts(play: Play, exit: DoorExit): boolean {
  const { habits } = play.game;
  if (habits.listen && listenersAt(play, exit.doorway).length > 0 && listenAt(play, exit)) return true;
  const fixture = doorFixture(play, exit);
  const inspected = fixture.state.tried?.some((attempt) => attempt.startsWith('inspect'));
  const inspector = habits.checkForTraps && !inspected && canSee(play) ? inspectorOf(play, fixture) : undefined;
  if (!inspector) return false;
  const found = inspect(play, fixture, inspector);
  return spendTurn(play) || found;
}

/** The strongest keeps at it until it gives. Each failure costs a round, and is heard on the other side. */
function shoulder(play: Play, actor: Character, { doorway, label }: DoorExit): Character {
  const strength = (character: Character): number => modifiers(play.catalogue, scoresOf(play, character)).openDoors;
  const strongest = willingCharacters(play).reduce(
    (best, next) => (strength(next) > strength(best) ? next : best),
    actor,
  );
  const tries: Check[] = [];
  while (!tries.at(-1)?.passed) tries.push(check(play.dice.stream('exploring'), strength(strongest), 6));
  play.tell({ type: 'forced', who: named(strongest), what: label, tries });
  if (tries.length > 1) {
    changePlace(play, beyond(play, doorway).id).warned = true;
    play.game.expedition.noisy = true;
    play.game.expedition.stride += tries.length - 1;
  }
  return strongest;
}

/** Gets a closed door open if it can be, and says whether the party is free to go through. */
function open(play: Play, actor: Character, exit: DoorExit, forcing: boolean): boolean {
  const { doorway, label } = exit;
  const { door, key } = doorway;
  const firstTime = !hasYielded(play, doorway);
  if (isBarred(play, doorway)) throw new Refusal({ code: 'sealed', what: label });
  if (doorState(play, key).known === 'locked') throw new Refusal({ code: 'known-locked', what: label });
  requireGate(play, door.gate, label);
  if (firstTime && !forcing && routineHalts(play, exit)) return false;

  const { locked, trap } = doorFixture(play, exit);
  const state = changeDoor(play, key);
  const stuck = firstTime && door.stuck === true && !state.unstuck;
  if (locked || (stuck && !forcing && !play.game.habits.force)) {
    state.known = locked ? 'locked' : 'stuck';
    // The party has walked up to it, so the passage before it is no longer a way left to try.
    if (locked) for (const { from } of exit.ways) markSeen(play, from.place);
    play.tell({ type: 'would-not-open', what: label, because: state.known });
    return false;
  }
  passGate(play, door.gate);
  const opener = stuck ? shoulder(play, actor, exit) : actor;
  if (!stuck && (firstTime || door.gate)) play.tell({ type: 'opened', who: named(actor), what: label });
  Object.assign(state, { opened: true, known: undefined, tried: undefined, trap: undefined, spiked: undefined });
  if (door.gate && !door.swingsShut) state.open = true;
  if (!trap || !provoke(play, trap, opener)) return true;
  if (play.game.position && !fall(play, trap)) play.game.ajar = key;
  return false;
}

/** Opens a door if it is closed, steps through, and walks on to the first thing of interest. */
export function goThrough(play: Play, actor: Character, exit: DoorExit, forcing = false): void {
  const walk = new Walk(play);
  if (!isOpen(play, exit.doorway) && !open(play, actor, exit, forcing)) return;
  if (exit.ways.slice(0, -1).every((way) => walk.step(way))) walk.follow(exit.doorway);
  walk.finish();
}

export function openDoor(play: Play, actor: Character, { which }: Which): void {
  const untried = ({ doorway }: DoorExit): boolean => !hasYielded(play, doorway);
  const closed = ({ doorway }: DoorExit): boolean => !isOpen(play, doorway);
  const worthTrying = (exit: DoorExit): boolean =>
    untried(exit) && doorState(play, exit.doorway.key).known !== 'locked';
  goThrough(play, actor, chooseLikely('door', which, doorsHere(play), worthTrying, untried, closed));
}

export function forceDoor(play: Play, actor: Character, { which }: Which): void {
  const closed = doorsHere(play).filter(({ value }) => !isOpen(play, value.doorway));
  const stuck = ({ doorway }: DoorExit): boolean => doorState(play, doorway.key).known === 'stuck';
  const untried = ({ doorway }: DoorExit): boolean => !hasYielded(play, doorway);
  goThrough(play, actor, chooseLikely('closed door', which, closed, stuck, untried), true);
}

export function closeDoor(play: Play, actor: Character, { which }: Which): void {
  const standingOpen = doorsHere(play).filter(({ value }) => isOpen(play, value.doorway));
  const { doorway, label } = chooseLikely('open door', which, standingOpen);
  Object.assign(changeDoor(play, doorway.key), { open: false, opened: true, spiked: undefined });
  if (play.game.ajar === doorway.key) play.game.ajar = undefined;
  play.tell({ type: 'closed', who: named(actor), what: label });
}

/** Wedges a door as it stands: an open one cannot swing shut, and a shut one keeps monsters out. */
export function spikeDoor(play: Play, actor: Character, { which }: Which): void {
  const loose = doorsHere(play).filter(({ value }) => !doorState(play, value.doorway.key).spiked);
  const { doorway, label } = chooseLikely('door to spike', which, loose, (exit) => play.game.ajar === exit.doorway.key);
  const { holder, stack } = requireTool(play, 'spike');
  removeStack(holder.items, stack, 1);
  const standsOpen = isOpen(play, doorway);
  Object.assign(changeDoor(play, doorway.key), { open: standsOpen, spiked: true });
  if (play.game.ajar === doorway.key) play.game.ajar = undefined;
  play.tell({ type: 'spiked', who: named(actor), what: label, open: standsOpen });
}
