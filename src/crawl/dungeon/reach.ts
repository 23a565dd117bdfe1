import type { Condition, Gate } from './gate.ts';
import type { Cell } from './grid.ts';
import { layoutOf, type Place } from './layout.ts';
import type { Door, Level, Room, Stairs, Trap } from './level.ts';

type Spot = Cell & { level: string };

export interface ReachOptions {
  /** Where the party starts. By default, the main entrance of every dungeon. */
  from?: readonly Spot[];
  /** Whether the party can count on getting through a door, its gate aside. By default it can. */
  passes?(door: Door): boolean;
  /** What the party can meet without finding anything here, such as an item that the shop sells. */
  granted?(condition: Condition): boolean;
  /** Gates that give way whatever their condition. */
  opens?(barrier: Barrier): boolean;
}

/** A gate that the party can walk up to. */
export interface Barrier {
  level: Level;
  place: Place;
  fitting: Door | Stairs;
  gate: Gate;
}

function mainEntrances(levels: readonly Level[]): Spot[] {
  const entrances = new Map<string, Spot>();
  for (const { id, dungeon, stairs } of levels.toSorted((a, b) => a.number - b.number)) {
    const out = stairs.find(({ kind }) => kind === 'out');
    if (out && !entrances.has(dungeon)) entrances.set(dungeon, { level: id, x: out.x, y: out.y });
  }
  return [...entrances.values()];
}

/**
 * All that a party could come to, picking up every item on its way and opening the gates that those fit.
 * It is hopeful: every fight is won, every hidden cache is found, and a toll does not use its item up.
 */
export class Reach {
  readonly rooms = new Set<Room>();
  readonly levels = new Set<Level>();
  readonly items = new Set<string>();
  readonly #byId: ReadonlyMap<string, Level>;
  readonly #places = new Set<Place>();
  readonly #queue: { level: Level; place: Place }[] = [];
  readonly #shut = new Set<Barrier & { pass(): void }>();

  constructor(
    levels: readonly Level[],
    private readonly options: ReachOptions = {},
  ) {
    this.#byId = new Map(levels.map((level) => [level.id, level]));
    this.extend(options.from ?? mainEntrances(levels));
  }

  /** The gates that never open, once for each side that is reached. */
  get barriers(): readonly Barrier[] {
    return [...this.#shut];
  }

  has(place: Place): boolean {
    return this.#places.has(place);
  }

  holds(condition: Condition): boolean {
    return (condition.type === 'has-item' && this.items.has(condition.item)) || !!this.options.granted?.(condition);
  }

  /** Goes on from these spots too, and tries the shut gates again, in case `items` or `granted` has more to offer. */
  extend(spots: readonly Spot[] = []): void {
    for (const spot of spots) this.#arrive(spot);
    do {
      for (const { level, place } of this.#queue) this.#explore(level, place);
      this.#queue.length = 0;
      for (const barrier of this.#shut) {
        if (!this.holds(barrier.gate.condition) && !this.options.opens?.(barrier)) continue;
        this.#shut.delete(barrier);
        barrier.pass();
      }
    } while (this.#queue.length > 0);
  }

  #arrive(spot: Spot | undefined): void {
    const level = spot && this.#byId.get(spot.level);
    if (level) this.#enter(level, layoutOf(level).squareAt(spot).place);
  }

  #enter(level: Level, place: Place): void {
    if (this.#places.has(place)) return;
    this.#places.add(place);
    this.#queue.push({ level, place });
  }

  #explore(level: Level, place: Place): void {
    const { room, ways, stairs } = place;
    const attempt = (fitting: Door | Stairs | undefined, pass: () => void): void => {
      if (fitting?.gate) this.#shut.add({ level, place, fitting, gate: fitting.gate, pass });
      else pass();
    };
    this.levels.add(level);
    if (room) this.rooms.add(room);
    for (const { items } of room?.caches ?? []) for (const { item } of items) this.items.add(item);
    for (const { door, to } of ways) {
      if (!door || (this.options.passes?.(door) ?? true)) attempt(door, () => this.#enter(level, to.place));
    }
    for (const flight of stairs) attempt(flight, () => this.#arrive(flight.to));
    for (const trap of trapsAt(place)) this.#arrive(trap?.chute);
  }
}

function trapsAt({ room, ways }: Place): (Trap | undefined)[] {
  return [room?.trap, ...(room?.caches ?? []).map(({ trap }) => trap), ...ways.map(({ door }) => door?.trap)];
}
