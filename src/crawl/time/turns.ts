import { PARTY, removeEffects } from '../../rules/effects.ts';
import { TURN } from '../../rules/time.ts';
import { foesThreaten } from '../battle/fight.ts';
import { foes } from '../battle/ranks.ts';
import { checkWipe, leaveEncounter } from '../encounter/end.ts';
import { meetWanderers } from '../encounter/meet.ts';
import { haveMovedOn, residentsOf } from '../encounter/residents.ts';
import { doorState, isOpen } from '../explore/door-state.ts';
import { exitsFrom } from '../explore/exits.ts';
import { sealOn } from '../explore/seals.ts';
import { changePlace, here, levelOf } from '../explore/whereabouts.ts';
import { hiddenCheck } from '../hidden-check.ts';
import { livingCharacters } from '../party.ts';
import type { Play } from '../play.ts';
import { hasCondition, isImmune } from '../powers/conditions.ts';
import { advanceClock } from './clock.ts';
import { isDaylight } from './light.ts';

/** Called just before wanderers appear, for a walk to say where it has got to. */
type BeforeMeeting = () => void;

/** How the party's doors stand, if every way into where it is has one and all are shut. */
function shelter(play: Play): 'shut' | 'spiked' | undefined {
  const doors = exitsFrom(play).map(({ value }) => ('ways' in value ? value.doorway : undefined));
  if (doors.some((door) => !door || isOpen(play, door))) return undefined;
  return doors.every((door) => door && (doorState(play, door.key).spiked || sealOn(play, door))) ? 'spiked' : 'shut';
}

/** Wanderers who have kept the party company go their way in the end. */
function partCompany(play: Play): void {
  const { encounter } = play.game;
  if (!encounter || encounter.round > 0 || !haveMovedOn(play, encounter)) return;
  play.tell({ type: 'moved-on', many: foes(play).length > 1 });
  leaveEncounter(play);
  changePlace(play).residents = undefined;
}

function wanderersCome(play: Play, resting: boolean): boolean {
  partCompany(play);
  const { expedition, encounter } = play.game;
  const { inSix, everyTurns } = levelOf(play).wandering;
  if (encounter || residentsOf(play, here(play))) return false;
  if (removeEffects(play.game.effects, ({ kind, on }) => kind === 'lured' && on === PARTY).length > 0) return true;
  if (++expedition.turnsUnchecked < everyTurns) return false;
  const cover = resting ? shelter(play) : undefined;
  const needs = inSix + Number(expedition.noisy) + Number(isDaylight(play)) - Number(cover !== undefined);
  expedition.turnsUnchecked = 0;
  expedition.noisy = false;
  if (inSix === 0 || cover === 'spiked') return false;
  return hiddenCheck(play, { purpose: 'wandering monsters', needs, stream: play.dice.stream('wandering') }).passed;
}

function roundsLeftInTurn(play: Play): number {
  return TURN - (play.game.clock % TURN);
}

function isHalted(play: Play): boolean {
  return checkWipe(play) || (!!play.game.encounter?.round && foesThreaten(play));
}

/** A turn of rest. Gives true if it was interrupted. */
export function restTurn(play: Play, beforeMeeting?: BeforeMeeting): boolean {
  advanceClock(play, roundsLeftInTurn(play));
  play.game.expedition.turnsUnrested = 0;
  removeEffects(play.game.effects, ({ kind }) => kind === 'weary');
  if (isHalted(play)) return true;
  if (!wanderersCome(play, true)) return false;
  beforeMeeting?.();
  meetWanderers(play);
  return true;
}

function tire(play: Play): void {
  const fresh = livingCharacters(play).filter(
    (character) => !hasCondition(play, character, 'weary') && !isImmune(play, character, { kind: 'weary' }),
  );
  for (const { id } of fresh)
    play.game.effects.push({ kind: 'weary', on: id, grants: { bonus: { attack: -1, damage: -1 } } });
  if (fresh.length > 0) play.tell({ type: 'weary' });
}

function endTurn(play: Play, beforeMeeting?: BeforeMeeting): boolean {
  const { expedition, habits, effects, encounter } = play.game;
  // One turn in six must be rest, or one in three for the starving.
  const turnsOfWork = effects.some(({ kind }) => kind === 'deprived') ? 2 : 5;
  expedition.turnsUnrested++;
  if (!habits.rest && expedition.turnsUnrested > turnsOfWork) tire(play);
  if (wanderersCome(play, false)) {
    beforeMeeting?.();
    meetWanderers(play);
    return true;
  }
  if (!habits.rest || encounter || expedition.turnsUnrested < turnsOfWork) return false;
  play.tell({ type: 'rested', turns: 1, automatic: true });
  return restTurn(play, beforeMeeting);
}

/** Moves the clock on, and gives the number of turns that ended, for `endTurns` to account for. */
export function passTime(play: Play, rounds: number): number {
  const turns = Math.floor(((play.game.clock % TURN) + rounds) / TURN);
  advanceClock(play, rounds);
  return turns;
}

/** The rests and the checks for wandering monsters that those turns bring. Gives true if they call a halt. */
export function endTurns(play: Play, turns: number, beforeMeeting?: BeforeMeeting): boolean {
  if (isHalted(play)) return true;
  for (let turn = 0; turn < turns && play.game.position; turn++) if (endTurn(play, beforeMeeting)) return true;
  return false;
}

/** Time spent exploring, with its rests and its checks for wandering monsters. Gives true if it was interrupted. */
export function spendTime(play: Play, rounds: number, beforeMeeting?: BeforeMeeting): boolean {
  for (let left = rounds; left > 0; ) {
    const stretch = Math.min(left, roundsLeftInTurn(play));
    left -= stretch;
    if (endTurns(play, passTime(play, stretch), beforeMeeting)) return true;
  }
  return false;
}

/** A turn-long action, which swallows any part-used turn. */
export function spendTurn(play: Play): boolean {
  return spendTime(play, roundsLeftInTurn(play));
}
