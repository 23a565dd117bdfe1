import { isEmpty } from '../../rules/belongings.ts';
import type { Cell, Edge } from '../dungeon/grid.ts';
import { cellKey, DIRECTIONS, edgeKey, edgeOf, neighbour } from '../dungeon/grid.ts';
import type { Place, Square, Way } from '../dungeon/layout.ts';
import type { MapView } from '../dungeon/map-view.ts';
import { occupantsOf, residentsOf } from '../encounter/residents.ts';
import { boundsOf } from '../explore/describe-place.ts';
import { doorState, isKnown, isOpen } from '../explore/door-state.ts';
import { exitsFrom } from '../explore/exits.ts';
import { isOfInterest, landmarksOn, placeTitle } from '../explore/landmarks.ts';
import { here, isSeen, layoutAt, placeState, positionOf } from '../explore/whereabouts.ts';
import type { Play } from '../play.ts';
import { levelsAtHand } from '../referee/keyed-rooms.ts';
import { Refusal } from '../refusal.ts';

/** What goes on a map, in the level's own coordinates. */
interface Sketch extends Pick<MapView, 'title' | 'labels' | 'marks'> {
  level: string;
  places: Place[];
  /** Ways of which at least the near side is shown. */
  ways: Way[];
  /** Squares known only from a treasure map. */
  charted?: Square[];
  look(way: Way): MapView['doors'][number]['look'];
}

export function middleOf(place: Place): Cell {
  const { left, right, top, bottom } = boundsOf(place);
  const offCentre = ({ x, y }: Cell): number => Math.abs(x - (left + right) / 2) + Math.abs(y - (top + bottom) / 2);
  const { x, y } = place.squares.reduce((best, square) => (offCentre(square) < offCentre(best) ? square : best));
  return { x, y };
}

/** Wherever two shown squares touch with no shown way between them, which hides an unfound secret door. */
function wallsBetween(shown: ReadonlyMap<string, Square>, ways: readonly Way[]): Edge[] {
  const open = new Set(ways.map(({ key }) => key));
  return [...shown.values()].flatMap((square) =>
    DIRECTIONS.filter((side) => side === 'north' || side === 'west').flatMap((side) => {
      const edge = edgeOf(square, side);
      return shown.has(cellKey(neighbour(square, side))) && !open.has(edgeKey(edge)) ? edge : [];
    }),
  );
}

function draw(play: Play, sketch: Sketch): MapView {
  const { places, ways, charted = [] } = sketch;
  const walked = new Set(places.flatMap(({ squares }) => squares));
  const glimpsed = ways.flatMap((way) => (way.door ? [way.from] : [way.from, way.to]));
  const squares = [...new Set([...walked, ...glimpsed, ...charted])].sort((a, b) => a.index - b.index);
  const left = squares.reduce((least, { x }) => Math.min(least, x), Number.POSITIVE_INFINITY);
  const top = squares[0]?.y ?? 0;
  const shift = <T extends Cell>(item: T): T => ({ ...item, x: item.x - left, y: item.y - top });

  const floor: string[] = [];
  for (const square of squares) {
    const row = square.y - top;
    floor[row] = (floor[row] ?? '').padEnd(square.x - left) + (walked.has(square) ? '.' : '?');
  }
  const doors = new Map(ways.filter(({ door, arch }) => door || arch).map((way) => [way.key, way]));
  const { position } = play.game;
  return {
    title: sketch.title,
    floor: Array.from(floor, (row) => row ?? ''),
    walls: wallsBetween(new Map(squares.map((square) => [cellKey(square), square])), ways).map(shift),
    doors: Array.from(doors.values(), (way) => shift({ ...edgeOf(way.from, way.direction), look: sketch.look(way) })),
    stairs: places.flatMap(({ stairs }) => stairs.map(({ x, y, kind }) => shift({ x, y, kind }))),
    labels: sketch.labels.map(shift),
    marks: sketch.marks.map(shift),
    party: position?.level === sketch.level ? shift({ x: position.x, y: position.y }) : undefined,
  };
}

function placesOn(play: Play, level: string): Place[] {
  return [...new Set(layoutAt(play, level).squares.map(({ place }) => place))];
}

function levelTitle(play: Play, id: string): string {
  const { dungeon, number } = layoutAt(play, id).level;
  return `${dungeon}, level ${number}`;
}

/** What the party knows of these places: their squares, and what can be seen from them. */
function playersSketch(play: Play, level: string, title: string, places: Place[]): Sketch {
  const inside = places.flatMap(({ squares }) =>
    squares.flatMap(({ ways }) => ways.filter((way) => isKnown(play, way, level))),
  );
  const onThisLevel = play.game.position?.level === level;
  const landmarks = landmarksOn(play, level).filter(({ place }) => places.includes(place));
  const inSight = (onThisLevel ? landmarks : []).flatMap(({ place }) =>
    exitsFrom(play, place).flatMap(({ value }) => ('ways' in value ? value.ways : [])),
  );
  return {
    title,
    level,
    places,
    ways: [...inside, ...inSight],
    labels: landmarks
      .filter((landmark) => isOfInterest(play, landmark))
      .map(({ place, number }) => ({ ...middleOf(place), text: number })),
    marks: landmarks.flatMap(({ place }) => {
      const { trap, floor } = placeState(play, place.id, level);
      const kind = residentsOf(play, place, level)
        ? 'monster'
        : trap === 'found'
          ? 'trap'
          : floor && !isEmpty(floor)
            ? 'treasure'
            : undefined;
      return kind ? { ...middleOf(place), kind } : [];
    }),
    look(way) {
      if (!way.door) return 'arch';
      if (way.door.secret) return 'secret';
      if (isOpen(play, way, level)) return 'open';
      if (way.door.kind === 'portcullis') return 'portcullis';
      return doorState(play, way.key, level).known === 'locked' ? 'locked' : 'closed';
    },
  };
}

export function playersMap(play: Play, level: string): MapView {
  const places = placesOn(play, level);
  const sketch = playersSketch(
    play,
    level,
    levelTitle(play, level),
    places.filter((place) => isSeen(play, place, level)),
  );
  const crosses = places
    .filter((place) => placeState(play, place.id, level).charted && !isSeen(play, place, level))
    .map(middleOf);
  return draw(play, {
    ...sketch,
    charted: crosses.map(layoutAt(play, level).squareAt),
    marks: [...sketch.marks, ...crosses.map((cell) => ({ ...cell, kind: 'treasure' as const }))],
  });
}

export function closeUp(play: Play): MapView {
  return draw(play, playersSketch(play, positionOf(play).level, placeTitle(play), [here(play)]));
}

export function refereesMap(play: Play, level: string): MapView {
  const places = placesOn(play, level);
  const rooms = places.flatMap((place) => (place.room ? { room: place.room, cell: middleOf(place), place } : []));
  return draw(play, {
    title: levelTitle(play, level),
    level,
    places,
    ways: layoutAt(play, level).squares.flatMap(({ ways }) => ways),
    labels: rooms.map(({ room, cell }) => ({ ...cell, text: room.key })),
    marks: rooms.flatMap(({ room, cell, place }) => {
      const occupied = residentsOf(play, place, level) ?? occupantsOf(play, place, level);
      const kinds = { monster: occupied, trap: room.trap, treasure: room.caches[0] };
      return (['monster', 'trap', 'treasure'] as const)
        .filter((kind) => kinds[kind])
        .map((kind) => ({ ...cell, kind }));
    }),
    look({ door }) {
      if (!door) return 'arch';
      if (door.secret) return 'secret';
      if (door.gate) return 'gated';
      return door.kind === 'portcullis' ? 'portcullis' : door.locked ? 'locked' : 'closed';
    },
  });
}

/** The level of that depth, or else the party's, or else the first. Players can ask only for one that they have been on. */
export function levelToMap(play: Play, depth: number | undefined, forReferee: boolean): string {
  const known = levelsAtHand(play).filter(({ id }) => forReferee || play.game.explored[id]?.seen);
  const asked = known.filter(({ number }) => !depth || number === depth);
  const level = asked.find(({ id }) => id === play.game.position?.level) ?? asked[0];
  if (level) return level.id;
  const options = [...new Set(known.map(({ number }) => String(number)))];
  throw new Refusal(
    known.length > 0
      ? { code: 'no-such', what: 'known level', option: 'level', typed: String(depth), options }
      : { code: 'in-town' },
  );
}
