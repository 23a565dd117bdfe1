import { isEmpty } from '../../rules/belongings.ts';
import { type Choice, numbered } from '../choose.ts';
import { DIRECTIONS } from '../dungeon/grid.ts';
import type { Place, Way } from '../dungeon/layout.ts';
import type { Door, Stairs } from '../dungeon/level.ts';
import type { Play } from '../play.ts';
import { doorState, isClear, stairsKey, waysOut } from './door-state.ts';
import { here, isSeen, placeState } from './whereabouts.ts';

/** A door this many squares straight down a passage is in torchlight, and counts as a door of the place. */
const SQUARES_IN_SIGHT = 3;

export type DoorWay = Way & { door: Door };

interface WayExit {
  /** The first step, and any more up to the door. */
  ways: [Way, ...Way[]];
  /** The last of those, if it is a door. */
  doorway?: DoorWay;
}

export type Exit = WayExit | { stairs: Stairs };

function isDoorway(way: Way): way is DoorWay {
  return way.door !== undefined;
}

/** The only way on from where `way` leads, if that place has nothing to stop for. */
export function onlyWayOn(play: Play, way: Way): Way | undefined {
  const { place } = way.to;
  const { floor } = placeState(play, place.id);
  if (place.room || place.stairs.length > 0 || (floor && !isEmpty(floor))) return undefined;
  const onward = waysOut(play, place).filter((next) => next.to.place !== way.from.place);
  return onward.length === 1 ? onward[0] : undefined;
}

/** Where the party carries on unasked: round bends, and through doors that it has opened before. */
export function carryOn(play: Play, way: Way): Way | undefined {
  const next = onlyWayOn(play, way);
  return next && isClear(play, next) ? next : undefined;
}

function lookAlong(play: Play, first: Way): WayExit {
  const ways: WayExit['ways'] = [first];
  for (let last = first; ways.length <= SQUARES_IN_SIGHT; ) {
    if (isDoorway(last)) return { ways, doorway: last };
    const next = last.arch || last.to.place.squares.length > 1 ? undefined : onlyWayOn(play, last);
    if (next?.direction !== first.direction) break;
    if (next.arch) return { ways: [first, next] };
    ways.push(next);
    last = next;
  }
  return { ways: [first] };
}

function wayChoice(play: Play, way: Way): Choice<WayExit> {
  const { direction } = way;
  const { ways, doorway } = lookAlong(play, way);
  const opening = ways.some(({ arch }) => arch) ? 'arch' : way.to.place.room ? 'opening' : 'passage';
  const door = doorway?.door;
  const plain = `${direction} ${door ? (door.secret ? 'secret door' : door.kind) : opening}`;
  return {
    label: door?.name ?? plain,
    aliases: [plain, direction, direction.charAt(0), ...(door?.name ? [`${door.name} ${direction}`] : [])],
    value: doorway ? { ways, doorway } : { ways: [way] },
  };
}

export function stairsLabel({ kind }: Stairs): string {
  return kind === 'out' ? 'way out' : `stairs ${kind}`;
}

/** The ways out that the party can see, clockwise from north and then the stairs. */
export function exitsFrom(play: Play, place: Place = here(play)): Choice<Exit>[] {
  const ways = waysOut(play, place).sort((a, b) => DIRECTIONS.indexOf(a.direction) - DIRECTIONS.indexOf(b.direction));
  const stairs = place.stairs.map((flight) => ({
    label: stairsLabel(flight),
    aliases: [flight.kind],
    value: { stairs: flight },
  }));
  return numbered<Exit>([...ways.map((way) => wayChoice(play, way)), ...stairs]);
}

/** Whether it leads somewhere new, and is not known to be locked. */
export function isUntried(play: Play, exit: Exit): boolean {
  if ('stairs' in exit) return exit.stairs.kind !== 'out' && !doorState(play, stairsKey(exit.stairs)).opened;
  const way = exit.doorway ?? exit.ways[0];
  return !isSeen(play, way.to.place) && doorState(play, way.key).known !== 'locked';
}

export interface DoorExit extends Required<WayExit> {
  label: string;
}

export function doorsHere(play: Play): Choice<DoorExit>[] {
  const doors: Choice<DoorExit>[] = [];
  for (const { label, aliases, value } of exitsFrom(play)) {
    if ('ways' in value && value.doorway)
      doors.push({ label, aliases, value: { ways: value.ways, doorway: value.doorway, label } });
  }
  return doors;
}
