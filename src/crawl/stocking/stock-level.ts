import { freshStream } from '../../rules/dice/stream.ts';
import { nextId } from '../../rules/ids.ts';
import { layoutOf } from '../dungeon/layout.ts';
import type { Level, Room } from '../dungeon/level.ts';
import { isSeen } from '../explore/whereabouts.ts';
import type { Play } from '../play.ts';
import type { StockedLine } from '../referee/events.ts';
import { stockRoom } from './stock-room.ts';

/** A description alone does not key a room. */
export function isKeyed({ encounter, trap, caches, stocked }: Room): boolean {
  return Boolean(encounter || trap || stocked) || caches.length > 0;
}

export function isVisited(play: Play, level: Level, { cells: [cell] }: Room): boolean {
  return cell !== undefined && isSeen(play, layoutOf(level).squareAt(cell).place, level.id);
}

/** Each room has a stream of its own, so what it gets depends on no other room. */
function stock(play: Play, level: Level, room: Room): { room: Room; line: StockedLine } {
  const again = room.stocked ? ` ${nextId(play.game.ids, 'reroll')}` : '';
  const stream = freshStream(play.game.dice.seed, `stocking ${level.id} ${room.key}${again}`);
  const { contents, treasure, encounter, npcParty, unguarded } = stockRoom(
    play.catalogue,
    stream,
    level.number,
    level.wandering.table,
  );
  const monsters = (encounter?.monsters ?? []).map(({ monster, count }) => {
    const { name, plural } = play.catalogue.monsters.get(monster);
    return { name, plural, count: Number(count) };
  });
  return {
    room: {
      ...room,
      stocked: { contents, treasure },
      encounter: encounter ?? (npcParty && { monsters: [], npcParty, hoard: false }),
      caches: unguarded ? [{ coins: {}, items: [], types: [], unguarded }] : [],
    },
    line: { key: room.key, name: room.name, contents, treasure, monsters, npcParty },
  };
}

/**
 * Rolls the rooms that are neither keyed nor visited, or just `only`, and tells the referee alone.
 * With `reroll`, an earlier stocking roll does not count as a key.
 */
export function stockLevel(play: Play, level: Level, only?: Room, reroll = false): void {
  const lines: StockedLine[] = [];
  const skipped = { keyed: 0, visited: 0 };
  const rooms = level.rooms.map((room) => {
    if (only && room !== only) return room;
    const reason =
      isKeyed(room) && !(reroll && room.stocked) ? 'keyed' : isVisited(play, level, room) ? 'visited' : undefined;
    if (reason) {
      skipped[reason]++;
      return room;
    }
    const stocked = stock(play, level, room);
    lines.push(stocked.line);
    return stocked.room;
  });
  if (lines.length > 0) play.revise({ ...level, rooms });
  play.tell(
    { type: 'stocked', level: level.number, levelId: level.id, only: only?.key, rooms: lines, ...skipped },
    'referee',
  );
}
