import { edgeKey } from '../dungeon/grid.ts';
import { layoutOf, type Square } from '../dungeon/layout.ts';
import type { Level } from '../dungeon/level.ts';
import { isSeen } from '../explore/whereabouts.ts';
import type { Play } from '../play.ts';
import { isVisited } from '../stocking/furnish.ts';

/** Whether play has left any mark on a level, if only a cross on a treasure map. */
export function isExplored({ game }: Play, { id }: Level): boolean {
  const { seen = '', places = {}, doors = {} } = game.explored[id] ?? {};
  return seen !== '' || Object.keys({ ...places, ...doors }).length > 0;
}

/** What is recorded of a level goes by its squares, places and ways, so it fits any level that has the same. */
export function haveSameMap(a: Level, b: Level): boolean {
  const outline = ({ x, y, place, ways }: Square): string =>
    `${x},${y} ${place.id} ${!!place.room} ${ways.map(({ direction, door }) => `${direction} ${!!door}`)}`;
  const [these, those] = [a, b].map((level) => layoutOf(level).squares.map(outline).join('\n'));
  return these === those;
}

/** A new key for an explored map. Visited rooms take only its text, and doors that the party has dealt with stay. */
export function mergeLevel(play: Play, old: Level, incoming: Level): Level {
  const { squares, squareAt } = layoutOf(old);
  const handled = play.game.explored[old.id]?.doors ?? {};
  const inSight = new Map(
    squares
      .filter(({ place }) => isSeen(play, place, old.id))
      .flatMap(({ ways }) => ways.map(({ key, door }) => [key, door])),
  );
  const rooms = incoming.rooms.map((room) => {
    const before = room.cells[0] && squareAt(room.cells[0]).place.room;
    if (!before || !isVisited(play, old, before)) return room;
    const { key, name = before.name, description = before.description, notes = before.notes } = room;
    return { ...before, key, name, description, notes };
  });
  const doors = incoming.doors.map((door) => {
    const key = edgeKey(door);
    const before = old.doors.find((one) => edgeKey(one) === key);
    if (before && key in handled) return before;
    // A door that the party has seen does not vanish, nor does a secret one that it has passed by appear.
    return before && inSight.has(key) ? { ...door, secret: before.secret } : door;
  });
  return { ...incoming, rooms, doors };
}
