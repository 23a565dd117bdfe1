import { levelId } from '../../../crawl/dungeon/conventions.ts';
import {
  type Cell,
  cellKey,
  directionSchema,
  type Edge,
  edgeKey,
  edgeOf,
  neighbour,
} from '../../../crawl/dungeon/grid.ts';
import { piecesOf, roomLabel } from '../../plan.ts';
import type { Remarks } from '../../report.ts';
import type { AdventureSpec } from './document.ts';
import { type AreaSpec, EDGE_KEY, type EdgeSpec, type LevelSpec, type TransitionSpec } from './level-schema.ts';
import { Names } from './names.ts';

/** An id that can stand on the map as it is: `7`, `12a` or `h3`. */
const LABEL = /^(?=.{1,3}$)[a-z]?\d+[a-z]?$/i;

/** The shape of one level. osrlib has no rock, so floor is whatever the author has opened up or put something on. */
export class Sheet {
  readonly id: string;
  readonly floor = new Map<string, Cell>();
  /** Every edge that is not a wall. */
  readonly openings = new Map<string, { edge: Edge; spec: EdgeSpec }>();
  readonly areas = new Map<AreaSpec, { key: string; cells: Cell[] }>();
  readonly #keysById = new Map<string, string>();
  readonly #keys = new Set<string>();
  #nextNumber = 1;

  constructor(
    readonly dungeon: string,
    readonly spec: LevelSpec,
    remarks: Remarks,
  ) {
    this.id = levelId(dungeon, spec.number);
    const { areas, features, transitions, entrance } = spec;
    const used = [
      areas.flatMap(({ cells }) => cells),
      features.map(({ cell }) => cell),
      transitions.map(({ position }) => position),
      entrance,
    ];
    for (const cell of used.flat()) if (cell) this.addFloor(cell);
    for (const [key, edge] of Object.entries(spec.edges ?? {})) this.#open(key, edge, remarks);
    this.#outlineAreas(remarks);
  }

  /** For the report. */
  name(key?: string): string {
    return `${this.dungeon}, level ${this.spec.number}${key ? `, room ${key}` : ''}`;
  }

  addFloor(cell: Cell): void {
    this.floor.set(cellKey(cell), cell);
  }

  keyOf(areaId: string): string | undefined {
    return this.#keysById.get(areaId);
  }

  newKey(): string {
    while (this.#keys.has(roomLabel(this.#nextNumber))) this.#nextNumber += 1;
    return roomLabel(this.#nextNumber++);
  }

  #open(key: string, spec: EdgeSpec, remarks: Remarks): void {
    if (spec.kind === 'wall') return;
    const [, x, y, side] = EDGE_KEY.exec(key) ?? [];
    const edge = edgeOf({ x: Number(x), y: Number(y) }, directionSchema.parse(side));
    const cells = [{ x: edge.x, y: edge.y }, neighbour(edge, edge.side)];
    if (cells.some((cell) => cell.x < 0 || cell.y < 0 || cell.x >= this.spec.width || cell.y >= this.spec.height)) {
      remarks.leaveOut('Doors and openings that lead off the map', this.name());
      return;
    }
    if (spec.kind !== 'open' && spec.kind !== 'door') remarks.guess('Edges of an unknown kind are open', this.name());
    for (const cell of cells) this.addFloor(cell);
    this.openings.set(edgeKey(edge), { edge, spec });
  }

  /** A room is all of a piece, and shares no square with another. */
  #outlineAreas(remarks: Remarks): void {
    const { areas, transitions, entrance } = this.spec;
    const stairs = new Set(
      [...transitions.map(({ position }) => position), ...(entrance ? [entrance] : [])].map(cellKey),
    );
    const taken = new Set<string>();
    const outlines = areas.map((area) => {
      const free = area.cells.filter((cell) => !taken.has(cellKey(cell)));
      const [cells = []] = piecesOf(
        free,
        (cell, side) => this.openings.get(edgeKey(edgeOf(cell, side)))?.spec.kind === 'open',
      );
      for (const cell of cells) taken.add(cellKey(cell));
      const label = area.id.toUpperCase();
      const isCramped = label.length > 1 && cells.every((cell) => stairs.has(cellKey(cell)));
      const keeps = LABEL.test(label) && !isCramped && !this.#keys.has(label);
      if (keeps) this.#keys.add(label);
      return { area, cells, label: keeps ? label : undefined };
    });
    for (const { area, cells, label } of outlines) {
      if (cells.length === 0) {
        remarks.leaveOut('Areas with no square of their own', `${this.name()}, ${area.id}`);
        continue;
      }
      const key = label ?? this.newKey();
      if (cells.length < area.cells.length)
        remarks.guess('Of an area in several pieces, the largest is the room', this.name(key));
      this.areas.set(area, { key, cells });
      this.#keysById.set(area.id, key);
    }
  }
}

/** Every level of an adventure, found by osrlib's ids. */
export class Atlas {
  readonly sheets: Sheet[] = [];
  readonly #sheets = new Map<string, Sheet>();
  readonly #dungeons = new Map<string, string>();

  constructor({ dungeons }: AdventureSpec, remarks: Remarks) {
    const names = new Names();
    for (const dungeon of dungeons) {
      const name = names.take(dungeon);
      this.#dungeons.set(dungeon.id, name);
      for (const level of dungeon.levels.toSorted((a, b) => a.number - b.number)) {
        const sheet = new Sheet(name, level, remarks);
        if (sheet.id === this.sheets.at(-1)?.id) {
          remarks.leaveOut('A second level with the same number', sheet.name());
          continue;
        }
        this.sheets.push(sheet);
        this.#sheets.set(`${level.number} ${dungeon.id}`, sheet);
      }
    }
    for (const transition of this.sheets.flatMap(({ spec }) => transitionsOn(spec))) {
      this.sheet(transition.to_dungeon_id, transition.to_level_number)?.addFloor(transition.to_position);
    }
  }

  dungeon(id: string): string | undefined {
    return this.#dungeons.get(id);
  }

  sheet(dungeonId: string | null | undefined, number: number | null | undefined): Sheet | undefined {
    return this.#sheets.get(`${number} ${dungeonId}`);
  }

  arrival(transition: TransitionSpec): (Cell & { level: string }) | undefined {
    const sheet = this.sheet(transition.to_dungeon_id, transition.to_level_number);
    return sheet && { level: sheet.id, ...transition.to_position };
  }
}

function transitionsOn({ transitions, areas, features }: LevelSpec): TransitionSpec[] {
  const trappable = [...areas, ...features, ...areas.flatMap((area) => area.features)];
  return [...transitions, ...trappable.flatMap(({ trap }) => trap?.effect.transition ?? [])];
}
