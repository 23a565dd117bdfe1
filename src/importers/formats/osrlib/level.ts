import { USUAL_WANDERING } from '../../../crawl/dungeon/conventions.ts';
import type { Gate } from '../../../crawl/dungeon/gate.ts';
import { type Cell, cellKey, DIRECTIONS, type Edge, edgeKey, edgeOf, neighbour } from '../../../crawl/dungeon/grid.ts';
import type { Door, Level, Room, Stairs } from '../../../crawl/dungeon/level.ts';
import { floorOf } from '../../plan.ts';
import { asName, asNotes, tidy } from '../../words.ts';
import type { Sheet } from './atlas.ts';
import { beatOf, type Context, conditionOf } from './context.ts';
import type { GateSpec, TransitionSpec } from './level-schema.ts';
import { addFeature, roomOf } from './rooms.ts';

/** Converts one level. */
export class LevelImporter {
  /** For the referee, and about no one room. */
  readonly notes: (string | undefined)[] = [];
  readonly #rooms: Room[] = [];
  readonly #roomAt = new Map<string, Room>();

  constructor(
    private readonly sheet: Sheet,
    private readonly context: Context,
  ) {}

  read(entrance: Cell | undefined): Level {
    const { sheet, context } = this;
    const { number, wandering, guidance } = sheet.spec;
    this.#note(guidance);
    const doors = this.#doors();
    for (const [area, shape] of sheet.areas) {
      const room = this.#add(roomOf(area, shape, sheet.name(shape.key), context));
      if (area.trap?.trigger === 'open') this.#trapDoors(room, doors);
    }
    this.#placeFeatures();
    return {
      id: sheet.id,
      dungeon: sheet.dungeon,
      number,
      floor: floorOf(sheet.floor.values()),
      walls: this.#walls(),
      doors: [...doors.values()],
      stairs: this.#stairs(entrance),
      rooms: this.#rooms,
      wandering: {
        inSix: wandering?.chance_in_six ?? USUAL_WANDERING.inSix,
        everyTurns: wandering?.interval_turns ?? USUAL_WANDERING.everyTurns,
        table: wandering?.table ? context.bundle.table(wandering.table) : undefined,
      },
    };
  }

  #add(room: Room): Room {
    this.#rooms.push(room);
    for (const cell of room.cells) this.#roomAt.set(cellKey(cell), room);
    return room;
  }

  #note(text: string | null | undefined, square?: Cell): void {
    const place = this.sheet.name() + (square ? `, square ${square.x + 1},${square.y + 1}` : '');
    if (tidy(text)) this.notes.push(asNotes(`${place}: ${text}`));
  }

  #walls(): Edge[] {
    const { floor, openings } = this.sheet;
    return [...floor.values()]
      .flatMap((cell) => [edgeOf(cell, 'north'), edgeOf(cell, 'west')])
      .filter((edge) => floor.has(cellKey(neighbour(edge, edge.side))) && !openings.has(edgeKey(edge)));
  }

  #doors(): Map<string, Door> {
    const doors = new Map<string, Door>();
    for (const [key, { edge, spec }] of this.sheet.openings) {
      if (spec.kind !== 'door') continue;
      const { kind, locked, stuck, starts_open, requires } = spec.door ?? {};
      const state = { secret: kind === 'secret', locked, stuck, open: starts_open };
      const set = Object.fromEntries(Object.entries(state).filter(([, value]) => value));
      doors.set(key, { ...edge, kind: 'door', ...set, gate: this.#gate(requires, edge) });
    }
    return doors;
  }

  /** osrlib's trap that waits for any of a room's doors to open becomes a trap on each. */
  #trapDoors(room: Room, doors: Map<string, Door>): void {
    const { trap } = room;
    const own = room.cells.flatMap((cell) =>
      DIRECTIONS.flatMap((side) => doors.get(edgeKey(edgeOf(cell, side))) ?? []),
    );
    const free = own.filter((door) => !door.trap);
    for (const door of free) door.trap = trap;
    if (free.length > 0) room.trap = undefined;
    const guess = free.length > 0 ? 'is on each of its doors' : 'springs on entering, for want of a door';
    this.context.remarks.guess(`A room’s door trap ${guess}`, this.sheet.name(room.key));
  }

  #placeFeatures(): void {
    const { sheet, context } = this;
    for (const feature of sheet.spec.features) {
      const { cell, kind, description } = feature;
      let room = cell ? this.#roomAt.get(cellKey(cell)) : undefined;
      if (cell && !room && (kind === 'treasure_cache' || kind === 'construction_trick')) {
        room = this.#add({ key: sheet.newKey(), name: 'Passage', cells: [cell], caches: [] });
        context.remarks.guess('A square of passage that holds something is a room of its own', sheet.name(room.key));
      }
      if (room) addFeature(room, feature, sheet.name(room.key), context);
      else this.#note(description, cell ?? undefined);
      if (!room && kind === 'treasure_cache') context.remarks.leaveOut('Caches that lie on no square', sheet.name());
    }
  }

  #stairs(entrance: Cell | undefined): Stairs[] {
    const { sheet, context } = this;
    const flights = new Map<string, Stairs>();
    for (const transition of sheet.spec.transitions) {
      const { position, requires } = transition;
      if (flights.has(cellKey(position))) context.remarks.leaveOut('Second stairs on one square', sheet.name());
      else {
        const to = context.atlas.arrival(transition);
        flights.set(cellKey(position), {
          ...position,
          kind: this.#wayOf(transition),
          to,
          gate: this.#gate(requires, position),
        });
      }
    }
    return [...(entrance ? [{ ...entrance, kind: 'out' as const }] : []), ...flights.values()];
  }

  #wayOf({ kind, to_level_number: depth }: TransitionSpec): Stairs['kind'] {
    if (kind === 'stairs_up' || kind === 'stairs_down') return kind === 'stairs_up' ? 'up' : 'down';
    this.context.remarks.guess('Trapdoors and chutes that are taken on purpose are stairs', this.sheet.name());
    return kind !== 'chute' && depth < this.sheet.spec.number ? 'up' : 'down';
  }

  #gate(spec: GateSpec, square: Cell): Gate | undefined {
    if (!spec) return undefined;
    const { context } = this;
    const { refusal, success, speaker, journal, guidance } = spec.narrative ?? {};
    const condition = conditionOf(spec.condition, context);
    if (!condition) context.remarks.leaveOut('Gates with an unknown kind of condition', this.sheet.name());
    for (const text of [journal, guidance]) this.#note(text, square);
    return (
      condition && {
        condition,
        refusal: beatOf(refusal, context),
        success: beatOf(success, context),
        speaker: asName(speaker),
      }
    );
  }
}
