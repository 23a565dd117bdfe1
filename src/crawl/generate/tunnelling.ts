import { pick, type Stream } from '../../rules/dice/stream.ts';
import { type Cell, DIRECTIONS, type Direction, neighbour, OPPOSITE } from '../dungeon/grid.ts';
import { best, between } from './chance.ts';
import { type Diggings, distancesFrom, hasRoomFor, type Mouth, type Space } from './diggings.ts';

const SITES_COMPARED = 4;
const SITES_TRIED = 80;
const LINKS_TRIED = 160;
const LONGEST_LEG = 8;
/** In spaces, corridors included. Any less would only double a way that is there already. */
const SHORTEST_DETOUR = 4;

function furthest(cells: readonly Cell[], direction: Direction): Cell[] {
  const step = neighbour({ x: 0, y: 0 }, direction);
  const reach = ({ x, y }: Cell): number => x * step.x + y * step.y;
  const most = Math.max(...cells.map(reach));
  return cells.filter((cell) => reach(cell) === most).sort((a, b) => a.x - b.x || a.y - b.y);
}

/** A square on that side, and not a corner if it can be helped: a corridor flush with a wall blurs the room's outline. */
function threshold(stream: Stream, cells: readonly Cell[], direction: Direction): Cell {
  const side = furthest(cells, direction);
  return pick(stream, side.length > 2 ? side.slice(1, -1) : side);
}

function rollMouth(stream: Stream, space: Space): Mouth {
  const direction = pick(stream, DIRECTIONS);
  const cell = space.isRoom ? threshold(stream, space.cells, direction) : pick(stream, space.cells);
  return { space, cell, direction };
}

function turned(stream: Stream, direction: Direction): Direction {
  return pick(
    stream,
    DIRECTIONS.filter((side) => side !== direction && side !== OPPOSITE[direction]),
  );
}

/** Where a new room could go, and the corridor to it. */
export interface Site {
  from: Mouth;
  path: Cell[];
  cells: Cell[];
  entry: Omit<Mouth, 'space'>;
}

function rollSite(stream: Stream, diggings: Diggings, parent: Space, shape: readonly Cell[]): Site | undefined {
  const from = rollMouth(stream, parent);
  if (!hasRoomFor(from)) return undefined;
  let { cell, direction } = from;
  const path: Cell[] = [];
  const advance = (squares: number): void => {
    for (let left = squares; left > 0; left--) {
      cell = neighbour(cell, direction);
      path.push(cell);
    }
  };
  advance(pick(stream, parent.isRoom ? [0, 2, 3, 3, 4, 5, 6] : [2, 3, 4]));
  if (path.length > 1 && stream.die(4) === 1) {
    direction = turned(stream, direction);
    advance(between(stream, 2, 4));
  }
  const entry = { cell: neighbour(cell, direction), direction: OPPOSITE[direction] };
  const anchor = threshold(stream, shape, entry.direction);
  const cells = shape.map(({ x, y }) => ({ x: x - anchor.x + entry.cell.x, y: y - anchor.y + entry.cell.y }));
  const touches = (one: Cell, other: Cell): boolean => Math.abs(one.x - other.x) < 2 && Math.abs(one.y - other.y) < 2;
  const fits =
    diggings.canTunnel(path, parent) &&
    cells.every((square) => diggings.isClear(square, path.length === 0 ? parent : undefined)) &&
    !path.slice(0, -1).some((square) => cells.some((other) => touches(square, other)));
  return fits ? { from, path, cells, entry } : undefined;
}

/** Of a few sites beside these spaces, the nearest to the origin: a compact level has loops, and fits a phone. */
export function findSite(
  stream: Stream,
  diggings: Diggings,
  parents: readonly Space[],
  shape: readonly Cell[],
): Site | undefined {
  const sites: Site[] = [];
  for (let tries = 0; tries < SITES_TRIED && sites.length < SITES_COMPARED; tries++) {
    const site = rollSite(stream, diggings, pick(stream, parents), shape);
    if (site) sites.push(site);
  }
  return best(sites, ({ cells }) => -Math.max(...cells.map(({ x, y }) => x * x + y * y)));
}

/** A corridor between two spaces that are dug already. */
export interface Link {
  from: Mouth;
  to: Mouth;
  path: Cell[];
}

/** Digs blindly, with up to two bends, until it breaks into something. */
function rollLink(stream: Stream, diggings: Diggings, room: Space): Link | undefined {
  const from = rollMouth(stream, room);
  if (!hasRoomFor(from)) return undefined;
  let { cell, direction } = from;
  const path: Cell[] = [];
  for (const squares of [between(stream, 2, LONGEST_LEG), between(stream, 2, LONGEST_LEG), LONGEST_LEG]) {
    for (let left = squares; left > 0; left--) {
      cell = neighbour(cell, direction);
      const space = diggings.at(cell);
      if (space) {
        const to = { space, cell, direction: OPPOSITE[direction] };
        return hasRoomFor(to) && diggings.canTunnel(path, room, space) ? { from, to, path } : undefined;
      }
      path.push(cell);
    }
    direction = turned(stream, direction);
  }
  return undefined;
}

/** The link from one of these rooms to one of `ends` that saves the most walking for the least digging. */
export function findLink(
  stream: Stream,
  diggings: Diggings,
  rooms: readonly Space[],
  ends: readonly Space[],
): Link | undefined {
  const links: (Link & { detour: number })[] = [];
  for (let tries = 0; tries < LINKS_TRIED; tries++) {
    const link = rollLink(stream, diggings, pick(stream, rooms));
    if (!link || !ends.includes(link.to.space)) continue;
    const detour = distancesFrom(link.from.space).get(link.to.space) ?? 0;
    if (detour >= SHORTEST_DETOUR) links.push({ ...link, detour });
  }
  return best(links, ({ detour, path }) => detour * 2 - path.length);
}
