import { type Choice, choose } from '../choose.ts';
import type { Cell } from '../dungeon/grid.ts';
import type { Level, Room } from '../dungeon/level.ts';
import { levelOf } from '../explore/whereabouts.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { stockLevel } from '../stocking/stock-level.ts';

/** The levels of the dungeon that the party is in, or of them all while it is in town. */
export function levelsAtHand(play: Play): Level[] {
  const dungeon = play.game.position && levelOf(play).dungeon;
  return [...play.levels.values()].filter((level) => !dungeon || level.dungeon === dungeon);
}

export function stockDepth(play: Play, { number }: { number: number }): void {
  const levels = levelsAtHand(play);
  const wanted = levels.filter((level) => level.number === number);
  if (wanted.length === 0) {
    const options = [...new Set(levels.map((level) => String(level.number)))];
    throw new Refusal({ code: 'no-such', what: 'level', option: 'number', typed: String(number), options });
  }
  for (const level of wanted) stockLevel(play, level);
}

/** Tells a room from those with its key on other levels. */
export function roomAddress(levelId: string, key: string): string {
  return `${levelId} room ${key}`;
}

export interface KeyedRoom {
  level: Level;
  room: Room;
  /** One of its squares. */
  cell: Cell;
}

/** Rooms by the referee's keys. */
export function roomChoices(play: Play): Choice<KeyedRoom>[] {
  const levels = levelsAtHand(play);
  return levels.flatMap((level) =>
    level.rooms.map((room) => ({
      label: `${room.key}. ${room.name ?? 'Room'}${levels.length > 1 ? `, ${level.id}` : ''}`,
      aliases: [room.key, room.name ?? room.key, roomAddress(level.id, room.key)],
      value: { level, room, cell: room.cells[0] as Cell },
    })),
  );
}

export function chooseRoom(play: Play, typed: string): KeyedRoom {
  return choose({ what: 'room', option: 'room' }, typed, roomChoices(play));
}

export function stockOneRoom(play: Play, typed: { room: string; reroll?: boolean }): void {
  const { level, room } = chooseRoom(play, typed.room);
  stockLevel(play, level, room, typed.reroll);
}
