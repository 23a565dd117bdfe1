import { z } from 'zod';
import { type Cell, FEET_PER_CELL } from '../../dungeon/grid.ts';
import type { Place, Square, Way } from '../../dungeon/layout.ts';
import { boundsOf } from '../../explore/describe-place.ts';
import { isKnown, isOpen } from '../../explore/door-state.ts';
import { here, layoutAt } from '../../explore/whereabouts.ts';
import type { Play } from '../../play.ts';
import type { Offset } from './events.ts';

/** What magic gets through: only `openings`, shut `doors` too, or solid `rock`. */
export const throughSchema = z.enum(['openings', 'doors', 'rock']);
export type Through = z.infer<typeof throughSchema>;

/** The part of a place that is in range, the nearest square first. */
export interface Spot {
  place: Place;
  squares: Square[];
  /** Absent for where the party stands. */
  offset?: Offset;
}

/** How far a cell lies beyond the edges of a place. */
export function offsetsFrom(place: Place): (cell: Cell) => Offset {
  const { left, right, top, bottom } = boundsOf(place);
  const past = (at: number, least: number, most: number): number =>
    (at - Math.min(most, Math.max(least, at))) * FEET_PER_CELL;
  return ({ x, y }) => ({ east: past(x, left, right), south: past(y, top, bottom) });
}

function alongWays(start: Place, feet: number, passes: (way: Way) => boolean): Square[] {
  const reached = new Map(start.squares.map((square) => [square, 0]));
  for (const [square, gone] of reached) {
    if (gone + FEET_PER_CELL > feet) break;
    for (const way of square.ways) if (!reached.has(way.to) && passes(way)) reached.set(way.to, gone + FEET_PER_CELL);
  }
  return [...reached.keys()];
}

function squaresWithin(play: Play, feet: number, through: Through): Square[] {
  const start = here(play);
  // A secret door that nobody has found is as good as the stone that it looks like.
  if (through !== 'rock') return alongWays(start, feet, (way) => (through === 'doors' ? isKnown : isOpen)(play, way));
  const offsetOf = offsetsFrom(start);
  return layoutAt(play)
    .squares.map((square) => ({ square, away: Math.hypot(...Object.values(offsetOf(square))) }))
    .filter(({ away }) => away <= feet)
    .sort((a, b) => a.away - b.away)
    .map(({ square }) => square);
}

/** The places in range, the nearest first. The party has the run of its own place, so range is from the edge of that. */
export function survey(play: Play, feet: number, through: Through): Spot[] {
  if (!play.game.position) return [];
  const start = here(play);
  const offsetOf = offsetsFrom(start);
  const spots = new Map<Place, Spot>();
  for (const square of squaresWithin(play, feet, through)) {
    const { place } = square;
    const spot = spots.get(place) ?? { place, squares: [], offset: place === start ? undefined : offsetOf(square) };
    spots.set(place, spot);
    spot.squares.push(square);
  }
  return [...spots.values()];
}
