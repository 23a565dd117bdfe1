import { preferring } from '../../rules/characters/preferring.ts';
import { type Cell, cellKey } from '../dungeon/grid.ts';
import { layoutOf } from '../dungeon/layout.ts';
import type { Level, Room, Stairs } from '../dungeon/level.ts';
import { Reach } from '../dungeon/reach.ts';
import { isSeen } from '../explore/whereabouts.ts';
import type { Play } from '../play.ts';
import type { Position } from '../state/game.ts';
import { best } from './chance.ts';
import { quietCorner } from './level.ts';

export function leadsNowhere({ kind, to }: Stairs): boolean {
  return kind === 'down' && !to;
}

/** Adds stairs down, to a far room that is unvisited and behind no secret or locked door if there is such a room. */
export function cutStairs(play: Play, level: Level): Room | undefined {
  const layout = layoutOf(level);
  const reach = new Reach([...play.levels.values()], { passes: (door) => !door.secret && !door.locked });
  const reached = [...reach.rooms];
  const places = preferring(
    [...new Set(layout.squares.map(({ place }) => place))],
    (place) => reach.has(place),
    ({ room }) => room !== undefined,
    ({ stairs }) => stairs.length === 0,
    (place) => !isSeen(play, place, level.id),
  );
  const place = best(places, ({ room }) => (room ? reached.indexOf(room) : 0));
  if (!place) return undefined;
  const cell = quietCorner(place.squares, [...place.ways.map(({ from }) => from), ...place.stairs]);
  play.revise({ ...level, stairs: [...level.stairs, { ...cell, kind: 'down' }] });
  return place.room;
}

/** Where `made` has stairs back to that spot. */
function footOf(made: Level, level: string, spot: Cell): Position | undefined {
  const back = made.stairs.find(({ to }) => to?.level === level && cellKey(to) === cellKey(spot));
  return back && { level: made.id, x: back.x, y: back.y };
}

/** Makes the other levels lead to a new one. Whatever led to the level it replaces, such as a chute, ends in its first room. */
export function linkTo(play: Play, made: Level): void {
  const arrival = { level: made.id, ...made.rooms[0]?.cells[0] };
  const redirect: Parameters<typeof JSON.parse>[1] = (_, value) =>
    value?.level === made.id && 'x' in value ? arrival : value;
  for (const level of [...play.levels.values()].filter(({ id }) => id !== made.id)) {
    const before = JSON.stringify(level);
    // A reviver makes parsing far slower, and few levels have anything for it to change.
    const linked: Level = JSON.parse(
      before,
      before.includes(`"level":${JSON.stringify(made.id)}`) ? redirect : undefined,
    );
    for (const stairs of linked.stairs) {
      const foot = footOf(made, level.id, stairs);
      if (foot && (leadsNowhere(stairs) || stairs.to?.level === made.id)) stairs.to = foot;
    }
    if (JSON.stringify(linked) !== before) play.revise(linked);
  }
}
