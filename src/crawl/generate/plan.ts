import { pick, type Stream } from '../../rules/dice/stream.ts';
import type { RoomShape } from '../../rules/tables/themes.ts';
import { best } from './chance.ts';
import { Diggings, distancesFrom, type Fitting, type Space, type Zone } from './diggings.ts';
import { rollShape } from './shapes.ts';
import { findLink, findSite } from './tunnelling.ts';

const ATTEMPTS = 200;

const DOOR: Fitting = { kind: 'door' };
const ARCH: Fitting = { kind: 'arch' };
const SECRET: Fitting = { kind: 'door', secret: true };
const LOCKED: Fitting = { kind: 'door', locked: true };
/** Anyone can pass these. A stuck door may be tried until it gives. */
const PASSABLE: readonly Fitting[] = [
  ...Array<Fitting>(5).fill(DOOR),
  ...Array<Fitting>(3).fill(ARCH),
  { kind: 'door', stuck: true },
  { kind: 'door', stuck: true },
  { kind: 'portcullis', stuck: true },
];

/** A level's floor, and the part that each room has in it. */
export interface Plan {
  diggings: Diggings;
  /** Outwards from the arrival. */
  rooms: Space[];
  arrival: Space;
  /** The room that the gate leads out of. */
  gatehouse: Space;
  keyRoom: Space;
  descent: Space;
  vaults: Space[];
  /** The remaining rooms, and the two of the puzzle, in the order of their shapes. */
  ordinary: Space[];
}

/** The arrival, the descent and the vaults take their share of the rooms first. */
export function countRooms(rooms: number): { vaults: number; ordinary: number } {
  const vaults = Math.ceil(rooms / 12);
  return { vaults, ordinary: rooms - vaults - 2 };
}

/** One try at a plan, which fails if it digs itself into a corner. */
class Attempt {
  readonly #diggings = new Diggings();

  constructor(private readonly stream: Stream) {}

  plan(shapes: readonly RoomShape[], vaultCount: number, gate: Fitting): Plan | undefined {
    const { stream } = this;
    const beyond = Math.floor(shapes.length / 4);
    const outer = shapes.slice(0, shapes.length - beyond);
    const inner = [...shapes.slice(outer.length), pick<RoomShape>(stream, ['rotunda', 'chamber', 'hall'])];

    const arrival = this.#diggings.dig(rollShape(stream, 'chamber'), 'outer', true);
    // Two rooms open off the arrival, so that there is a choice from the first post.
    const near = outer.map((shape, index) => this.#add(shape, 'outer', index < 2 ? [arrival] : this.#in('outer')));
    if (near.includes(undefined) || this.#loop('outer', Math.ceil(outer.length / 4)) === 0) return undefined;

    const far: Space[] = [];
    for (const shape of inner) {
      const parents = far.length === 0 ? this.#rooms('outer').slice(3) : far.slice(-2);
      const room = this.#add(shape, 'inner', parents, far.length === 0 ? gate : undefined);
      if (!room) return undefined;
      far.push(room);
    }
    const gatehouse = this.#rooms('outer').find(({ next }) => next.some(({ zone }) => zone === 'inner'));
    const descent = far.pop();
    if (!gatehouse || !descent) return undefined;
    this.#loop('inner', Math.floor(inner.length / 3));

    const [fromArrival, fromGate] = [distancesFrom(arrival), distancesFrom(gatehouse)];
    const keyRoom = best(
      this.#rooms('outer').filter((room) => room !== arrival && room !== gatehouse),
      (room) => (fromArrival.get(room) ?? 0) * (fromGate.get(room) ?? 0),
    );
    const ordinary = [...this.#rooms('outer').slice(1), ...far];
    const vaults = Array.from({ length: vaultCount }, (_, index) =>
      this.#add('closet', 'aside', ordinary, index % 2 === 0 ? SECRET : LOCKED),
    ).filter((vault) => vault !== undefined);
    if (!keyRoom || vaults.length < vaultCount) return undefined;

    const rooms = [...distancesFrom(arrival).keys()].filter(({ isRoom }) => isRoom);

    // Shortcuts come last, so that nothing is dug that depends on one.
    if (far.length > 0 && stream.die(3) > 1) this.#shortcut(far, SECRET);
    for (let left = Math.floor(outer.length / 6); left > 0; left--) {
      this.#shortcut(this.#rooms('outer'), pick(stream, [SECRET, SECRET, LOCKED]));
    }
    return { diggings: this.#diggings, rooms, arrival, gatehouse, keyRoom, descent, vaults, ordinary };
  }

  #in(zone: Zone): Space[] {
    return this.#diggings.spaces.filter((space) => space.zone === zone);
  }

  #rooms(zone: Zone): Space[] {
    return this.#in(zone).filter(({ isRoom }) => isRoom);
  }

  /** A barrier hangs in the wall of the parent, and an ordinary door in that of the new room. */
  #add(shape: RoomShape, zone: Zone, parents: readonly Space[], barrier?: Fitting): Space | undefined {
    const { stream } = this;
    const site = findSite(stream, this.#diggings, parents, rollShape(stream, shape));
    if (!site) return undefined;
    const { from, path, cells } = site;
    const entry = { ...site.entry, space: this.#diggings.dig(cells, zone, true) };
    const doorless = shape === 'cave' && path.length > 0;
    if (barrier) this.#diggings.join(from, entry, path, zone, barrier);
    else this.#diggings.join(entry, from, path, zone, doorless ? undefined : pick(stream, PASSABLE));
    return entry.space;
  }

  /** Gives how many it managed. */
  #loop(zone: Zone, wanted: number): number {
    for (let made = 0; made < wanted; made++) {
      const link = findLink(this.stream, this.#diggings, this.#rooms(zone), this.#in(zone));
      if (!link) return made;
      this.#diggings.join(link.from, link.to, link.path, zone, pick(this.stream, PASSABLE));
    }
    return wanted;
  }

  /** Seen from its open end, before the gate, it is a dead end that asks to be searched. */
  #shortcut(from: readonly Space[], barrier: Fitting): void {
    const link = findLink(this.stream, this.#diggings, from, this.#in('outer'));
    if (link) this.#diggings.join(link.from, link.to, link.path, 'aside', barrier);
  }
}

/**
 * Digs the rooms before the gate and loops them, then those beyond it, and only then whatever is secret or locked.
 * So the key, which lies before the gate, and the stairs beyond it can be reached whatever the dice do.
 */
export function drawPlan(stream: Stream, shapes: readonly RoomShape[], vaults: number, gate: Fitting): Plan {
  for (let attempts = 0; attempts < ATTEMPTS; attempts++) {
    const plan = new Attempt(stream).plan(shapes, vaults, gate);
    if (plan) return plan;
  }
  throw new Error(`No plan was found for ${shapes.join(', ')}.`);
}
