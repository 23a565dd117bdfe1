import type { Square } from '../dungeon/layout.ts';
import { isClear, waysOut } from '../explore/door-state.ts';
import { openRouteTo, wayOutOf } from '../explore/route.ts';
import { here, positionOf, squareAt } from '../explore/whereabouts.ts';
import type { Play } from '../play.ts';
import type { Position } from '../state/game.ts';

function at(level: string, square?: Square): Position | undefined {
  return square && { level, x: square.x, y: square.y };
}

function lastStop(play: Play): Position | undefined {
  const { cameFrom } = play.game;
  const previous = cameFrom && squareAt(play, cameFrom).place;
  return previous && openRouteTo(play, ({ place }) => place === previous)?.length ? cameFrom : undefined;
}

function towardsDaylight(play: Play): Position | 'town' | undefined {
  if (here(play).stairs.some(({ kind, gate }) => kind === 'out' && !gate)) return 'town';
  const legs = openRouteTo(play, (stop) => wayOutOf(stop) !== undefined);
  const leg = legs?.find(({ place }) => place.room) ?? legs?.at(-1);
  return leg && at(leg.level, leg.place.squares[0]);
}

function anyWayOut(play: Play): Position | undefined {
  const place = here(play);
  const way = waysOut(play, place).find((each) => isClear(play, each));
  return way ? at(positionOf(play).level, way.to) : place.stairs.find(({ to, gate }) => to && !gate)?.to;
}

/** Where a fleeing party runs to. There is no time to try a gate or a new door, so it can be cornered. */
export function refuge(play: Play): Position | 'town' | undefined {
  return lastStop(play) ?? towardsDaylight(play) ?? anyWayOut(play);
}
