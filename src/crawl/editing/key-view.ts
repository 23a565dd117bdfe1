import { layoutOf } from '../dungeon/layout.ts';
import type { KeyedEncounter, Level, Room } from '../dungeon/level.ts';
import { occupantsOf } from '../encounter/residents.ts';
import { sizeOf } from '../explore/describe-place.ts';
import type { Play } from '../play.ts';
import { addressOf } from '../referee/addresses.ts';
import type { KeyedRoom } from '../referee/keyed-rooms.ts';
import { actionsIn, isVisited } from '../stocking/furnish.ts';
import { isKeyed } from '../stocking/stock-level.ts';
import { type Worth, worthOf } from '../stocking/worth.ts';
import type { Thing } from '../things/thing.ts';

/** One room of the key, for the referee's eyes. */
export interface RoomEntry {
  address: string;
  room: Room;
  size: { width: number; length: number };
  visited: boolean;
  keyed: boolean;
  /** Those whom the party has yet to meet. */
  waiting?: KeyedEncounter;
  monsters: { name: string; plural: string; count: string }[];
  /** The items of each cache. */
  items: Thing[][];
  actions: { name: string; hidden: boolean }[];
  worth: Worth;
}

export function roomEntry(play: Play, level: Level, room: Room): RoomEntry {
  const { monsters, items } = play.catalogue;
  const { place } = layoutOf(level).squareAt(room.cells[0] as KeyedRoom['cell']);
  const nameOf = ({ name, plural }: { name: string; plural: string }): { name: string; plural: string } => ({
    name,
    plural,
  });
  return {
    address: addressOf(level, room.key),
    room,
    size: sizeOf(place),
    visited: isVisited(play, level, room),
    keyed: isKeyed(room),
    waiting: occupantsOf(play, place, level.id),
    monsters: (room.encounter?.monsters ?? []).map(({ monster, count }) => ({
      ...nameOf(monsters.get(monster)),
      count,
    })),
    items: room.caches.map((cache) =>
      cache.items.map(({ item, ...rest }) => ({ ...nameOf(items.get(item)), ...rest })),
    ),
    actions: actionsIn(play, level, room),
    worth: worthOf(play, level, room),
  };
}
