import { type Choice, choose } from '../choose.ts';
import type { Cell } from '../dungeon/grid.ts';
import type { Level, Room } from '../dungeon/level.ts';
import { levelOf } from '../explore/whereabouts.ts';
import type { Play } from '../play.ts';
import { Refusal } from '../refusal.ts';
import { addressed } from './addresses.ts';

/** The levels of the dungeon that the party is in, or of them all while it is in town. */
export function levelsAtHand(play: Play): Level[] {
  const dungeon = play.game.position && levelOf(play).dungeon;
  return [...play.levels.values()].filter((level) => !dungeon || level.dungeon === dungeon);
}

export function levelsAt(play: Play, number: number): Level[] {
  const levels = levelsAtHand(play);
  const wanted = levels.filter((level) => level.number === number);
  if (wanted.length === 0) {
    const options = [...new Set(levels.map((level) => String(level.number)))];
    throw new Refusal({ code: 'no-such', what: 'level', option: 'number', typed: String(number), options });
  }
  return wanted;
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
      aliases: [room.key, room.name ?? room.key, `${level.id} room ${room.key}`],
      value: { level, room, cell: room.cells[0] as Cell },
    })),
  );
}

export function chooseRoom(play: Play, typed: string): KeyedRoom {
  const found = addressed(play, typed);
  if (!found) return choose({ what: 'room', option: 'room' }, typed, roomChoices(play));
  const room = found.level.rooms.find(({ key }) => key === found.part);
  if (!room) throw new Refusal({ code: 'key-changed' });
  return { level: found.level, room, cell: room.cells[0] as Cell };
}
