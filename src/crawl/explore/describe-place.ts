import { FEET_PER_CELL } from '../dungeon/grid.ts';
import type { Place } from '../dungeon/layout.ts';
import type { Play } from '../play.ts';
import { canSee } from '../time/light.ts';
import type { PlaceView } from '../views/place-view.ts';
import { isClear, waysOut } from './door-state.ts';
import { labelOf, landmarkAt } from './landmarks.ts';
import { here } from './whereabouts.ts';

export function boundsOf({ squares }: Place): { left: number; right: number; top: number; bottom: number } {
  const [first] = squares;
  const bounds = { left: first?.x ?? 0, right: first?.x ?? 0, top: first?.y ?? 0, bottom: squares.at(-1)?.y ?? 0 };
  for (const { x } of squares) {
    bounds.left = Math.min(bounds.left, x);
    bounds.right = Math.max(bounds.right, x);
  }
  return bounds;
}

export function sizeOf(place: Place): { width: number; length: number } {
  const { left, right, top, bottom } = boundsOf(place);
  return { width: (right - left + 1) * FEET_PER_CELL, length: (bottom - top + 1) * FEET_PER_CELL };
}

export function describePlace(play: Play): PlaceView {
  const place = here(play);
  const landmark = landmarkAt(play, place);
  const label = landmark && labelOf(landmark);
  const dark = !canSee(play);
  if (place.room)
    return { label, shape: 'room', size: sizeOf(place), description: dark ? undefined : place.room.description, dark };
  if (place.squares.length > 1) return { label, shape: 'open-space', size: sizeOf(place), dark };
  return { label, shape: shapeOfSpot(play, place), dark };
}

function shapeOfSpot(play: Play, place: Place): PlaceView['shape'] {
  const ways = waysOut(play, place);
  const [stairs] = place.stairs;
  if (ways.length + place.stairs.length > 2) return 'junction';
  if (stairs) return stairs.kind === 'out' ? 'entrance' : 'landing';
  if (ways.length < 2) return 'dead-end';
  const shut = ways.find((way) => !isClear(play, way))?.door;
  return shut ? (shut.kind === 'portcullis' ? 'portcullis' : 'door') : 'passage';
}
