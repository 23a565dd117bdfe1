import { toId } from '../../rules/names.ts';
import type { Level } from './level.ts';

export const USUAL_WANDERING: Level['wandering'] = { inSix: 1, everyTurns: 2 };

/** `label` is the level's number, with a letter where one depth has several. */
export function levelId(dungeon: string, label: string | number): string {
  return toId(`${dungeon} ${label}`);
}
