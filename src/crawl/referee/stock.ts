import type { Play } from '../play.ts';
import { stockLevel } from '../stocking/stock-level.ts';
import { levelAt } from './addresses.ts';
import { chooseRoom, levelsAt } from './keyed-rooms.ts';

export function stockDepth(play: Play, { number }: { number: number }): void {
  for (const level of levelsAt(play, number)) stockLevel(play, level);
}

/** For a level that may be in another dungeon than the party. */
export function stockAddressed(play: Play, { level }: { level: string }): void {
  stockLevel(play, levelAt(play, level));
}

export function stockOneRoom(play: Play, typed: { room: string; reroll?: boolean }): void {
  const { level, room } = chooseRoom(play, typed.room);
  stockLevel(play, level, room, typed.reroll);
}
