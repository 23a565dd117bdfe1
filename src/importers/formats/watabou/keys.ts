import type { Cell } from '../../../crawl/dungeon/grid.ts';
import type { Layout, Square, Way } from '../../../crawl/dungeon/layout.ts';
import type { Door, Room } from '../../../crawl/dungeon/level.ts';
import { keyItem } from '../../../crawl/generate/puzzle.ts';
import type { Item } from '../../../rules/catalogue/item.ts';
import { headline } from '../../../rules/names.ts';

const METALS = ['iron', 'brass', 'bronze', 'copper', 'steel', 'pewter'];

/**
 * Turns each locked door into a gate, and lays its key where the party can come by it first. The walk from the entrance
 * passes no secret door, and no locked one until its key is down, so no two keys can be shut behind each other.
 */
export function placeKeys(layout: Layout, entrance: Cell): Item[] {
  const keys: Item[] = [];
  const reach = new Reach(layout.squareAt(entrance));
  const lay = (door: Door): void => {
    const room = reach.roomForKey();
    delete door.locked;
    if (room) keys.push(gate(door, room, keys.length));
    else door.stuck = true;
  };
  for (const { door, to } of reach.barred) {
    if (door?.locked) lay(door);
    reach.extend(to);
  }
  // Any that are left lie behind secret doors.
  for (const door of layout.level.doors) if (door.locked) lay(door);
  return keys;
}

/** The ground that the party is sure to be able to walk to. */
class Reach {
  /** Ways through locked doors, as they are met. */
  readonly barred: Way[] = [];
  readonly #squares = new Set<Square>();
  readonly #rooms = new Set<Room>();
  readonly #mentioningKeys: Room[] = [];
  #keysMentioned = 0;
  #furthest?: Room;

  constructor(start: Square) {
    this.extend(start);
  }

  extend(start: Square): void {
    const queue = [start];
    for (const square of queue) {
      if (this.#squares.has(square)) continue;
      this.#squares.add(square);
      if (square.place.room) this.#enter(square.place.room);
      for (const way of square.ways) {
        if (way.door?.locked) this.barred.push(way);
        else if (!way.door?.secret) queue.push(way.to);
      }
    }
  }

  /** Each room whose note mentions a key gets one before any gets a second. With no such room, the furthest will do. */
  roomForKey(): Room | undefined {
    const fresh = this.#mentioningKeys[this.#keysMentioned];
    if (fresh) this.#keysMentioned += 1;
    return fresh ?? this.#mentioningKeys.at(-1) ?? this.#furthest;
  }

  #enter(room: Room): void {
    if (this.#rooms.has(room)) return;
    this.#rooms.add(room);
    this.#furthest = room;
    if (/\bkeys?\b/i.test(room.notes ?? '')) this.#mentioningKeys.push(room);
  }
}

function gate(door: Door, room: Room, index: number): Item {
  const metal = METALS[index % METALS.length];
  const number = index < METALS.length ? '' : ` ${Math.floor(index / METALS.length) + 1}`;
  const name = `${metal} key${number}`;
  const key = keyItem(headline(name), 'A heavy key, cut for one lock.');
  door.name = `${metal}-bound door`;
  door.gate = {
    condition: { type: 'has-item', item: key.id, consumes: false },
    refusal: `The door does not so much as rattle. Its great ${metal} lock is waiting for a key to match.`,
    success: `The ${name} grinds round in the lock, and the door swings open.`,
  };
  room.caches.push({ coins: {}, items: [{ item: key.id, count: 1 }], types: [] });
  return key;
}
