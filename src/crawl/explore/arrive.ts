import type { Trap } from '../dungeon/level.ts';
import { meetOccupants, meetResidents } from '../encounter/meet.ts';
import { isPeaceful } from '../encounter/stance.ts';
import type { Play } from '../play.ts';
import { withBit } from '../state/bit-set.ts';
import type { Position } from '../state/game.ts';
import { stockLevel } from '../stocking/stock-level.ts';
import { canSee } from '../time/light.ts';
import { noticeLooseTreasure } from './caches.ts';
import { describePlace } from './describe-place.ts';
import { noteLandmark } from './landmarks.ts';
import { provoke } from './traps.ts';
import { changePlace, exploredAt, here, isSeen, levelOf, placeState } from './whereabouts.ts';

export function announcePlace(play: Play, firstVisit: boolean): void {
  play.tell({ type: 'arrived', place: describePlace(play), firstVisit });
  if (canSee(play)) noticeLooseTreasure(play);
}

/**
 * The party sets foot in a place, and meets whatever is there. Gives true if that calls a halt,
 * in which case the place has been announced.
 */
export function enterPlace(play: Play, suddenly = false): boolean {
  const place = here(play);
  const { room } = place;
  const firstVisit = !isSeen(play, place);
  if (firstVisit) exploredAt(play).seen = withBit(exploredAt(play).seen, place.id);
  if (firstVisit && room) noteLandmark(play, place);

  const { residents, trap: trapState } = placeState(play);
  let halts = (firstVisit && room !== undefined) || (residents !== undefined && !isPeaceful(residents));
  if (halts) announcePlace(play, firstVisit);
  if (room?.trap && !trapState && provoke(play, room.trap)) {
    if (!play.game.position) return true;
    changePlace(play).trap = 'gone';
    if (!halts && !room.trap.chute) announcePlace(play, false);
    halts = true;
    if (fall(play, room.trap)) return true;
  }
  if (residents && halts) meetResidents(play, residents);
  else if (firstVisit && room?.encounter) meetOccupants(play, room.encounter, suddenly);
  return halts;
}

/** Puts the party down somewhere that it did not walk to: at an entrance, the end of a stair, the foot of a chute. */
export function land(play: Play, { level, x, y }: Position): boolean {
  if (play.game.stocksItself && !play.game.explored[level]) stockLevel(play, levelOf(play, level));
  play.game.position = { level, x, y };
  play.game.ajar = undefined;
  return enterPlace(play);
}

/** Drops the party down a sprung trap's chute, if it has one. */
export function fall(play: Play, { chute }: Trap): boolean {
  if (!chute || !play.game.position) return false;
  play.tell({ type: 'took-stairs', kind: 'chute' });
  play.game.cameFrom = undefined;
  if (!land(play, chute)) announcePlace(play, false);
  return true;
}
