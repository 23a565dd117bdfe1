import { cellKey, DIRECTIONS, edgeKey, edgeOf } from '../../crawl/dungeon/grid.ts';
import type { Layout, Place, Way } from '../../crawl/dungeon/layout.ts';
import type { Door, Room, Stairs } from '../../crawl/dungeon/level.ts';
import { fold } from '../../rules/names.ts';
import { squareNamed } from './schemas.ts';
import type { Written } from './written.ts';

const BY_SIDE = /^(?:(\d+ *, *\d+) +)?(north|east|south|west)(?: +(\d+))?$/;

/** Finds the doors and stairs of a level by the names that its `rules` blocks give them. */
export class Fittings {
  readonly #doors: Map<string, Door>;
  readonly #described = new Map<Door | Stairs, number>();

  constructor(private readonly layout: Layout) {
    this.#doors = new Map(layout.level.doors.map((door) => [edgeKey(door), door]));
  }

  /** A door that is about to be described, which may be done only once. */
  door(typed: string, written: Written, room?: Room): Door | undefined {
    return this.#claim(this.findDoor(typed, written, room), written);
  }

  /** `north`, `north 2`, the label or name of the room beyond, or `4,7 north` for a side of any square. */
  findDoor(typed: string, written: Written, room?: Room): Door | undefined {
    const name = typed.toLowerCase().trim();
    const [, square, side, ordinal] = BY_SIDE.exec(name) ?? [];
    const direction = DIRECTIONS.find((one) => one === side);
    const cell = squareNamed(square ?? '');
    const ways = this.#placeOf(room)?.ways.filter(({ key }) => this.#doors.has(key)) ?? [];
    const named = direction ? ways.filter((way) => way.direction === direction) : leadingTo(name, ways);
    const keys = cell && direction ? [edgeKey(edgeOf(cell, direction))] : named.map(({ key }) => key);
    const doors = keys.flatMap((key) => this.#doors.get(key) ?? []);
    const found = ordinal ? doors.slice(Number(ordinal) - 1, Number(ordinal)) : doors;
    if (found.length > 1) {
      const suggestion = `Say which, as in “${named[0]?.direction} 1”, counting from the top or the left.`;
      return written.error(`${owner(room)} has ${found.length} doors that “${typed}” could mean.`, suggestion);
    }
    const sides = [...new Set(ways.map((way) => way.direction))].join(', ');
    const suggestion = sides ? `Its doors are: ${sides}.` : 'Draw it, or name it by its square, as in “4,7 north”.';
    return found[0] ?? written.error(`${owner(room)} has no door “${typed}”.`, suggestion);
  }

  /** `up`, `down`, `out`, or `4,7` for those on a square. */
  stairs(typed: string, written: Written, room?: Room): Stairs | undefined {
    const name = typed.toLowerCase().trim();
    const cell = squareNamed(name);
    const { stairs } = this.layout.level;
    const onSquare = cell ? stairs.filter((one) => cellKey(one) === cellKey(cell)) : [];
    // A way out that shares its square with stairs can still be named `out`.
    const found = cell
      ? onSquare.filter(({ kind }) => kind !== 'out' || onSquare.length === 1)
      : (this.#placeOf(room)?.stairs ?? stairs).filter(({ kind }) => kind === name);
    const [first, second] = found;
    if (first && second) {
      const suggestion = `Name them by square, as in “${first.x + 1},${first.y + 1}”.`;
      return written.error(`${owner(room)} has ${found.length} stairs “${typed}”.`, suggestion);
    }
    const suggestion = 'Stairs are up (<), down (>) or out (@ or ^), and must be on the map.';
    return this.#claim(first, written) ?? written.error(`${owner(room)} has no stairs “${typed}”.`, suggestion);
  }

  #placeOf(room?: Room): Place | undefined {
    return room?.cells[0] && this.layout.squareAt(room.cells[0]).place;
  }

  #claim<Fitting extends Door | Stairs>(fitting: Fitting | undefined, written: Written): Fitting | undefined {
    const earlier = fitting && this.#described.get(fitting);
    if (earlier) written.error(`This is already described at line ${earlier}.`, 'Say it all in one place.');
    else if (fitting) this.#described.set(fitting, written.line);
    return fitting;
  }
}

function owner(room?: Room): string {
  return room ? `Room ${room.key}` : 'This level';
}

/** The ways that open straight into the named room or, failing those, into a passage that goes there. */
function leadingTo(name: string, ways: Way[]): Way[] {
  const wanted = fold(name.replace(/^(to )?(room )?/, ''));
  const isWanted = ({ room }: Place): boolean => [room?.key, room?.name].some((one) => one && fold(one) === wanted);
  const direct = ways.filter(({ to }) => isWanted(to.place));
  return direct.length > 0 ? direct : ways.filter((way) => placesBeyond(way).some(isWanted));
}

function placesBeyond({ to }: Way): Place[] {
  const places = new Set([to.place]);
  for (const place of places) if (!place.room) for (const way of place.ways) places.add(way.to.place);
  return [...places];
}
