import { z } from 'zod';
import { type Direction, directionSchema, FEET_PER_CELL, OPPOSITE } from '../../dungeon/grid.ts';
import type { Square } from '../../dungeon/layout.ts';
import { noteLandmark } from '../../explore/landmarks.ts';
import type { Stop } from '../../explore/route.ts';
import { changePlace, here, layoutAt, positionOf } from '../../explore/whereabouts.ts';
import { named } from '../../named.ts';
import type { Play } from '../../play.ts';
import { defineAim, defineStep } from '../../powers/define.ts';
import type { PlaceState } from '../../state/explored.ts';
import { durationSchema, endOf } from '../core/condition.ts';
import { knownPlaceChoices, stopOf } from './places.ts';
import { offsetsFrom } from './survey.ts';
import { canCarry, firstSquareOf, setDown } from './travel.ts';

interface Line {
  from: Square;
  to: Square;
  feet: number;
}

function feetAhead(from: Square, to: Square, direction: Direction): number {
  const [along, across] =
    direction === 'east' || direction === 'west' ? [to.x - from.x, to.y - from.y] : [to.y - from.y, to.x - from.x];
  return across === 0 ? (direction === 'east' || direction === 'south' ? along : -along) * FEET_PER_CELL : 0;
}

/** The straight lines from where the party stands to other floor, the shortest first. */
function linesOut(play: Play, direction: Direction, most: number): Line[] {
  const place = here(play);
  const edge = place.squares.filter(
    ({ ways }) => !ways.some((way) => way.direction === direction && way.to.place === place),
  );
  const others = layoutAt(play).squares.filter((square) => square.place !== place);
  return edge
    .flatMap((from) =>
      others.flatMap((to) => {
        const feet = feetAhead(from, to, direction);
        return feet > 0 && feet <= most ? { from, to, feet } : [];
      }),
    )
    .sort((a, b) => a.feet - b.feet);
}

function besides({ tunnels = [] }: PlaceState, side: Direction): NonNullable<PlaceState['tunnels']> {
  return tunnels.filter(({ direction }) => direction !== side);
}

/** Opens a way through up to so many `feet` of stone in the `direction`, for the party to `/go` by. */
export const tunnel = defineStep(
  'tunnel',
  () => durationSchema.extend({ feet: z.int().min(0).max(100) }),
  (casting, { feet, ...duration }) => {
    const { play, aimed } = casting;
    const { data: direction } = directionSchema.safeParse(aimed);
    if (!direction || !play.game.position) return;
    const isStone = ({ from }: Line): boolean => !from.ways.some((way) => way.direction === direction && !way.door);
    const line = linesOut(play, direction, feet + FEET_PER_CELL).find(isStone);
    if (!line) return;
    const until = endOf(casting, duration) ?? Number.MAX_SAFE_INTEGER;
    const [near, far] = [changePlace(play), changePlace(play, line.to.place.id)];
    const leadsBack = near.tunnels?.find((older) => older.direction === direction)?.leadsBack;
    near.tunnels = [...besides(near, direction), { x: line.to.x, y: line.to.y, direction, until, leadsBack }];
    far.tunnels = [
      ...besides(far, OPPOSITE[direction]),
      { x: line.from.x, y: line.from.y, direction: OPPOSITE[direction], until, leadsBack: true },
    ];
    noteLandmark(play, here(play));
    play.tell({ type: 'tunnelled', direction });
  },
);

function feetTo(play: Play, stop: Stop): number {
  const { east, south } = offsetsFrom(here(play))(firstSquareOf(stop));
  return Math.hypot(east, south);
}

/** A place that the party knows on this level, the nearest first. */
export const nearbyPlace = defineAim('nearbyPlace', (play) => {
  const away = ({ value }: { value: string }): number => {
    const stop = stopOf(play, value);
    return stop ? feetTo(play, stop) : 0;
  };
  return knownPlaceChoices(play, ({ level }) => level === positionOf(play).level).sort((a, b) => away(a) - away(b));
});

/** Takes the party up to so many feet: to the `nearbyPlace`, or blind to the first room in the `direction`. */
export const jump = defineStep(
  'jump',
  () => z.int().positive(),
  (casting, feet) => {
    const { play, by, aimed } = casting;
    if (!by || !play.game.position) return;
    const { data: direction } = directionSchema.safeParse(aimed);
    const blind = direction && linesOut(play, direction, feet).find(({ to }) => to.place.room)?.to;
    const known = stopOf(play, aimed);
    const inRange = known && feetTo(play, known) <= feet ? known : undefined;
    const stop = blind ? { level: positionOf(play).level, place: blind.place } : inRange;
    if (!canCarry(casting, stop) || !stop) return;
    play.tell({ type: 'transported', who: named(by) });
    setDown(play, firstSquareOf(stop));
  },
);
