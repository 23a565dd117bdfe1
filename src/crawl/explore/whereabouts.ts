import { emptyHoard, type Hoard } from '../../rules/belongings.ts';
import { type Layout, layoutOf, type Place, type Square } from '../dungeon/layout.ts';
import type { Level } from '../dungeon/level.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { hasBit, withBit } from '../state/bit-set.ts';
import type { Explored, PlaceState } from '../state/explored.ts';
import type { Position } from '../state/game.ts';

/** The town is kept as a level of one place, so that things can be dropped and foes left there too. */
const TOWN = '';

export function positionOf(play: Play): Position {
  const { position } = play.game;
  if (!position) throw new Refusal({ code: 'in-town' });
  return position;
}

export function levelOf(play: Play, id: string = positionOf(play).level): Level {
  const level = play.levels.get(id);
  if (!level) throw new Error(`The game has no level “${id}”.`);
  return level;
}

export function layoutAt(play: Play, id?: string): Layout {
  return layoutOf(levelOf(play, id));
}

export function squareAt(play: Play, position: Position = positionOf(play)): Square {
  return layoutAt(play, position.level).squareAt(position);
}

export function here(play: Play): Place {
  return squareAt(play).place;
}

export function exploredAt(play: Play, level: string = play.game.position?.level ?? TOWN): Explored {
  play.game.explored[level] ??= { seen: '', rooms: [], junctions: [], doors: {}, places: {}, searched: {} };
  return play.game.explored[level];
}

export function isSeen(play: Play, place: Place, level: string = positionOf(play).level): boolean {
  return hasBit(play.game.explored[level]?.seen ?? '', place.id);
}

export function markSeen(play: Play, place: Place): void {
  const explored = exploredAt(play);
  explored.seen = withBit(explored.seen, place.id);
}

function placeIdHere(play: Play): number {
  return play.game.position ? here(play).id : 0;
}

/** For reading. Most places have no state, and looking must not give them any. */
export function placeState(play: Play, id: number = placeIdHere(play), level?: string): Readonly<PlaceState> {
  return play.game.explored[level ?? play.game.position?.level ?? TOWN]?.places[id] ?? {};
}

export function changePlace(play: Play, id: number = placeIdHere(play), level?: string): PlaceState {
  const { places } = exploredAt(play, level);
  places[id] ??= {};
  return places[id];
}

/** What lies where the party stands, for adding to or taking from. */
export function floorHere(play: Play): Hoard {
  const state = changePlace(play);
  state.floor ??= emptyHoard();
  return state.floor;
}
