import { type Cell, DIRECTIONS, type Direction, type Edge, edgeKey, edgeOf, neighbour } from '../dungeon/grid.ts';
import type { Door } from '../dungeon/level.ts';

/** `outer` is before the gate and `inner` beyond it. An `aside` is secret or locked, and nothing else leads off it. */
export type Zone = 'outer' | 'inner' | 'aside';

/** A room or a corridor. */
export interface Space {
  zone: Zone;
  isRoom: boolean;
  cells: Cell[];
  mouths: Mouth[];
  /** Those that it opens on, by any kind of way. */
  next: Space[];
}

/** Where a way leaves a space. */
export interface Mouth {
  space: Space;
  cell: Cell;
  direction: Direction;
}

export type Fitting = Omit<Door, keyof Edge>;

/** How many ways it takes to reach each space, nearest first. */
export function distancesFrom(start: Space): Map<Space, number> {
  const distances = new Map([[start, 0]]);
  for (const [space, distance] of distances) {
    for (const next of space.next) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}

/** A room has one way out on each side, so that a direction is enough to name it. */
export function hasRoomFor({ space, direction }: Mouth): boolean {
  return !space.isRoom || space.mouths.every((mouth) => mouth.direction !== direction);
}

const ROW = 4096;

/** A level while it is being dug, in rock that stretches every way from the origin. */
export class Diggings {
  readonly spaces: Space[] = [];
  readonly doors: Door[] = [];
  readonly #floor = new Map<number, Space>();

  at({ x, y }: Cell): Space | undefined {
    return this.#floor.get(y * ROW + x);
  }

  /** Whether it is rock, and all that touches it, even at a corner, is rock or one of `apartFrom`. */
  isClear({ x, y }: Cell, ...apartFrom: (Space | undefined)[]): boolean {
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++) {
        const space = this.#floor.get((y + down) * ROW + x + across);
        if (space && (!apartFrom.includes(space) || (down === 0 && across === 0))) return false;
      }
    }
    return true;
  }

  /** Whether a corridor can run there with rock on both sides, touching nothing but the spaces at its ends. */
  canTunnel(path: readonly Cell[], from: Space, to?: Space): boolean {
    return path.every((cell, index) => {
      const ends = [index === 0 ? from : undefined, index === path.length - 1 ? to : undefined];
      const floorBeside = (): number => DIRECTIONS.filter((side) => this.at(neighbour(cell, side))).length;
      return this.isClear(cell, ...ends) && floorBeside() <= ends.filter(Boolean).length;
    });
  }

  dig(cells: Cell[], zone: Zone, isRoom: boolean): Space {
    const space: Space = { zone, isRoom, cells, mouths: [], next: [] };
    for (const { x, y } of cells) this.#floor.set(y * ROW + x, space);
    this.spaces.push(space);
    return space;
  }

  /** Joins two spaces by a corridor, or directly if the path is empty. Any door hangs at the first mouth. */
  join(first: Mouth, second: Mouth, path: Cell[], zone: Zone, fitting?: Fitting): void {
    const corridor = path.length > 0 ? this.dig(path, zone, false) : undefined;
    for (const [near, far] of [
      [first, second],
      [second, first],
    ] as const) {
      near.space.mouths.push(near);
      near.space.next.push(corridor ?? far.space);
      corridor?.next.push(near.space);
    }
    if (fitting) this.doors.push({ ...edgeOf(first.cell, first.direction), ...fitting });
  }

  /** Wherever two spaces touch with no way between them. */
  walls(): Edge[] {
    const open = new Set(
      this.spaces.flatMap(({ mouths }) => mouths.map(({ cell, direction }) => edgeKey(edgeOf(cell, direction)))),
    );
    return this.spaces.flatMap((space) =>
      space.cells.flatMap((cell) =>
        (['north', 'west'] as const).flatMap((side) => {
          const beyond = this.at(neighbour(cell, side));
          const edge = edgeOf(cell, side);
          return beyond && beyond !== space && !open.has(edgeKey(edge)) ? edge : [];
        }),
      ),
    );
  }
}
