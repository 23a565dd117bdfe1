import { type Cell, cellKey, DIRECTIONS, type Edge, edgeOf, neighbour } from '../../crawl/dungeon/grid.ts';
import type { Door, Level, Room, Stairs } from '../../crawl/dungeon/level.ts';
import type { FaultList } from '../fault.ts';
import type { Drawing, Ink } from './drawing.ts';

/** A level's shape, with bare rooms. */
export type Plan = Pick<Level, 'floor' | 'walls' | 'doors' | 'stairs' | 'rooms'>;

const DOORS: Record<string, Pick<Door, 'kind' | 'secret'>> = {
  D: { kind: 'door' },
  S: { kind: 'door', secret: true },
  P: { kind: 'portcullis' },
  A: { kind: 'arch' },
};
const MAIN_ENTRANCE = '@';
const STAIRS: Record<string, Stairs['kind']> = { '<': 'up', '>': 'down', '^': 'out', [MAIN_ENTRANCE]: 'out' };
const ROOM_ENDS = ':';

const SQUARE = /^[. ]*([<>^@]?)([A-Z\d]*)([<>^@]?)[. ]*$/;
const EDGE = { north: /^[- ]*([DSPA:]?)[- ]*$/, west: /^\|?([DSPA:]?)$/ };

const ALIGNMENT = 'Each square is three characters wide, with one more for the edge beside it.';

/** Reads a drawing. One with faults gives no plan, since every door and room named after it would be a fault too. */
export function readMap(drawing: Drawing, faults: FaultList): Plan | undefined {
  const before = faults.errorCount;
  const plan = new MapReader(drawing, faults).read();
  return faults.errorCount === before ? plan : undefined;
}

class MapReader {
  readonly #plan: Plan = { floor: [], walls: [], doors: [], stairs: [], rooms: [] };
  readonly #labels: { key: string; cell: Cell }[] = [];
  readonly #faultyLines = new Set<number>();

  constructor(
    private readonly drawing: Drawing,
    private readonly faults: FaultList,
  ) {}

  read(): Plan {
    const { drawing } = this;
    for (let y = 0; y <= drawing.height; y += 1) {
      const cells = drawing.cellsOf(y);
      for (const cell of cells) this.#readPosition(cell);
      const row = cells.map((cell) => (drawing.isFloor(cell) ? '.' : ' '));
      if (y < drawing.height) this.#plan.floor.push(row.join('').trimEnd());
    }
    // Gaps and leaks mean nothing in a drawing that is out of line.
    if (this.#faultyLines.size === 0) this.#checkOutline();
    if (this.#faultyLines.size === 0) this.#findRooms();
    return this.#plan;
  }

  #readPosition(cell: Cell): void {
    const corner = this.drawing.corner(cell);
    if (!/^[-+|]?$/.test(corner.text)) this.#fault(corner, `has “${corner.text}” where a corner belongs`, ALIGNMENT);
    this.#readEdge({ ...cell, side: 'north' });
    this.#readEdge({ ...cell, side: 'west' });
    if (this.drawing.isFloor(cell)) this.#readSquare(cell);
  }

  #readSquare(cell: Cell): void {
    const ink = this.drawing.square(cell);
    const [known, before, key, after] = SQUARE.exec(ink.text) ?? [];
    if (!known || (before && before === after)) {
      this.#fault(ink, `has “${ink.text}” in a square`, `Use a dot, a label, or one of < > @ ^. ${ALIGNMENT}`);
      return;
    }
    if (key) this.#labels.push({ key, cell });
    for (const symbol of [before, after]) {
      const kind = STAIRS[symbol ?? ''];
      if (kind && symbol === MAIN_ENTRANCE) this.#plan.stairs.unshift({ ...cell, kind });
      else if (kind) this.#plan.stairs.push({ ...cell, kind });
    }
  }

  #readEdge(edge: Edge): void {
    const ink = this.drawing.edge(edge);
    if (!ink.text) return;
    const symbol = EDGE[edge.side].exec(ink.text)?.[1];
    const door = DOORS[symbol ?? ''];
    if (symbol === undefined) {
      this.#fault(ink, `has “${ink.text}” on an edge`, `Use a wall, or one of D S P A :. ${ALIGNMENT}`);
    } else if (!this.drawing.isFloor(edge) || !this.drawing.isFloor(edge, edge.side)) {
      if (symbol) this.#fault(ink, `has “${symbol}” with no floor on one side`, 'A way out is @ or ^ in a square.');
    } else if (door) {
      this.#plan.doors.push({ ...edge, ...door });
    } else if (symbol !== ROOM_ENDS) {
      this.#plan.walls.push(edge);
    }
  }

  #checkOutline(): void {
    const { drawing } = this;
    const floor = this.#plan.floor.flatMap((_, y) => drawing.cellsOf(y).filter((cell) => drawing.isFloor(cell)));
    if (floor.length === 0) this.faults.error(drawing.line, 'The map has no floor.', 'Put a dot in each square.');
    for (const cell of floor) {
      const gap = DIRECTIONS.find((side) => !drawing.isFloor(cell, side) && !drawing.edge(edgeOf(cell, side)).text);
      if (!gap) continue;
      const suggestion = 'Draw a wall there, or put a dot in the square beyond.';
      this.#fault(drawing.square(cell), `has floor that opens ${gap} on to nothing`, suggestion);
    }
  }

  /** A room is the floor that its label can reach without crossing anything drawn on an edge. */
  #findRooms(): void {
    const owners = new Map<string, Room>();
    const rooms = new Map<string, Room>();
    for (const { key, cell } of this.#labels) {
      const ink = this.drawing.square(cell);
      const owner = owners.get(cellKey(cell));
      if (owner?.key === key) continue;
      if (owner) this.#fault(ink, `has ${owner.key} and ${key} in one room`, 'Part them with a wall, a door or “:”.');
      else if (rooms.has(key)) this.#fault(ink, `has a second room ${key}`, 'Give each room its own label.');
      else rooms.set(key, this.#flood({ key, cells: [cell], caches: [] }, owners));
    }
    this.#plan.rooms = [...rooms.values()].sort((a, b) => BY_LABEL.compare(a.key, b.key));
  }

  #flood(room: Room, owners: Map<string, Room>): Room {
    for (const cell of room.cells) {
      owners.set(cellKey(cell), room);
      for (const direction of DIRECTIONS) {
        const next = neighbour(cell, direction);
        if (this.drawing.edge(edgeOf(cell, direction)).text || owners.has(cellKey(next))) continue;
        owners.set(cellKey(next), room);
        room.cells.push(next);
      }
    }
    room.cells.sort((a, b) => a.y - b.y || a.x - b.x);
    return room;
  }

  /** One slipped character throws out the rest of its line, so a line is faulted once. */
  #fault({ line, column }: Ink, problem: string, suggestion: string): void {
    if (!this.#faultyLines.has(line)) this.faults.error(line, `The map ${problem}, at column ${column}.`, suggestion);
    this.#faultyLines.add(line);
  }
}

const BY_LABEL = new Intl.Collator('en', { numeric: true });
