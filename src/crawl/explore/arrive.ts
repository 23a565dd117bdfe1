import type { Trap } from '../dungeon/level.ts';
import { leaveEncounter } from '../encounter/end.ts';
import { meetOccupants, meetResidents } from '../encounter/meet.ts';
import { occupantsOf, residentsOf } from '../encounter/residents.ts';
import { isPeaceful } from '../encounter/stance.ts';
import type { Play } from '../play.ts';
import { notify } from '../powers/powers-of.ts';
import type { Position } from '../state/game.ts';
import { stockLevel } from '../stocking/stock-level.ts';
import { noteCrossing, noteRoom, storyHalts } from '../story/cues.ts';
import { canSee } from '../time/light.ts';
import { noticeLooseTreasure } from './caches.ts';
import { describePlace } from './describe-place.ts';
import { noteIfWorthReturning, noteLandmark } from './landmarks.ts';
import { provoke } from './traps.ts';
import { changePlace, here, isSeen, levelOf, markSeen, placeState, squareAt } from './whereabouts.ts';

export function announcePlace(play: Play, firstVisit: boolean): void {
  play.tell({ type: 'arrived', place: describePlace(play), firstVisit });
  if (canSee(play)) noticeLooseTreasure(play);
}

/**
 * The party sets foot in a place, and meets whatever is there. Gives true if that calls a halt,
 * in which case the place has been announced.
 */
export function enterPlace(play: Play, suddenly = false): boolean {
  noteCrossing(play);
  const place = here(play);
  const { room } = place;
  const firstVisit = !isSeen(play, place);
  const occupants = occupantsOf(play, place);
  const residents = residentsOf(play, place);
  if (!residents && placeState(play).residents) changePlace(play).residents = undefined;
  const toldBefore = play.told.length;
  notify(play, play.game.party, 'arrives');
  const sensed = play.told.slice(toldBefore).some(({ event }) => event.type === 'sensed');
  if (firstVisit) markSeen(play, place);
  if (firstVisit && room) noteLandmark(play, place);

  let halts = sensed || !!((firstVisit && room) || occupants || (residents && !isPeaceful(residents)));
  halts ||= storyHalts(play);
  if (halts) announcePlace(play, firstVisit);
  noteRoom(play);
  if (occupants) changePlace(play).unmet = true;
  if (room?.trap && !placeState(play).trap && provoke(play, room.trap)) {
    if (!play.game.position) return true;
    changePlace(play).trap = 'gone';
    if (fall(play, room.trap)) return true;
    if (!halts) announcePlace(play, false);
    halts = true;
  }
  if (occupants) {
    changePlace(play).unmet = undefined;
    meetOccupants(play, occupants, suddenly);
  } else if (residents && halts) meetResidents(play, residents);
  return halts;
}

/** The party stops where nothing made it stop, and so passes the time of day with any peaceable residents. */
export function stopHere(play: Play): void {
  announcePlace(play, false);
  const residents = residentsOf(play, here(play));
  if (residents && !play.game.encounter) meetResidents(play, residents);
}

/** Puts the party down somewhere that it did not walk to: at an entrance, the end of a stair, the foot of a chute. */
export function land(play: Play, { level, x, y }: Position): boolean {
  if (play.game.stocksItself && !play.game.explored[level]?.seen) stockLevel(play, levelOf(play, level));
  play.game.position = { level, x, y };
  play.game.ajar = undefined;
  return enterPlace(play);
}

/** Lands the party at the end of a fall or a flight, with no way back to run to. */
export function endUpAt(play: Play, position: Position): void {
  play.game.cameFrom = undefined;
  play.game.scene++;
  if (land(play, position)) return;
  noteIfWorthReturning(play);
  stopHere(play);
}

/** Drops the party down a sprung trap's chute, if it has one. */
export function fall(play: Play, { chute }: Trap): boolean {
  if (!chute || !play.game.position) return false;
  leaveEncounter(play);
  if (!play.game.position) return true;
  play.tell({ type: 'took-stairs', kind: 'chute' });
  changePlace(play, squareAt(play, chute).place.id, chute.level).shaft = play.game.position;
  endUpAt(play, chute);
  return true;
}
