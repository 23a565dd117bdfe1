import { createHash } from 'node:crypto';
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

export function levelsAt(play: Play, number: number): Level[] {
  const levels = levelsAtHand(play);
  const wanted = levels.filter((level) => level.number === number);
  if (wanted.length === 0) {
    const options = [...new Set(levels.map((level) => String(level.number)))];
    throw new Refusal({ code: 'no-such', what: 'level', option: 'number', typed: String(number), options });
  }
  return wanted;
}

export function stockDepth(play: Play, { number }: { number: number }): void {
  for (const level of levelsAt(play, number)) stockLevel(play, level);
}

function digestOf({ id }: Pick<Level, 'id'>): string {
  return createHash('sha256').update(id).digest('base64url').slice(0, 8);
}

/** Names a room or a door in a button: short however long its level's id is, and good wherever the party has gone. */
export function addressOf(level: Pick<Level, 'id'>, part: string): string {
  return `@${digestOf(level)} ${part}`;
}

const ADDRESS = /^@(\S{8}) (.+)$/;

/** The part of an address that means something to a reader. Other text is given back as it is. */
export function partNamed(text: string): string {
  return ADDRESS.exec(text)?.[2] ?? text;
}

/** Gives nothing for text that is no address. */
export function addressed(play: Play, text: string): { level: Level; part: string } | undefined {
  const [, digest, part] = ADDRESS.exec(text) ?? [];
  if (!part) return undefined;
  const level = [...play.levels.values()].find((one) => digestOf(one) === digest);
  if (!level) throw new Refusal({ code: 'key-changed' });
  return { level, part };
}

export function levelAt(play: Play, address: string): Level {
  const level = addressed(play, address)?.level;
  if (!level) throw new Refusal({ code: 'key-changed' });
  return level;
}

/** For a level that may be in another dungeon than the party. */
export function stockAddressed(play: Play, { level }: { level: string }): void {
  stockLevel(play, levelAt(play, level));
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

export function stockOneRoom(play: Play, typed: { room: string; reroll?: boolean }): void {
  const { level, room } = chooseRoom(play, typed.room);
  stockLevel(play, level, room, typed.reroll);
}
