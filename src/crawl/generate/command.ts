import { type Choice, choose } from '../choose.ts';
import type { Level } from '../dungeon/level.ts';
import type { Play } from '../play.ts';
import { levelsAtHand } from '../referee/keyed-rooms.ts';
import { Refusal } from '../refusal.ts';
import { type Commission, levelsOf, makeLevel } from './deepen.ts';
import { GENERATOR_LIMITS } from './level.ts';
import { themeChoices } from './theme.ts';

export interface GenerateOptions {
  rooms?: number;
  theme?: string;
  depth?: number;
  dungeon?: string;
}

export function dungeonChoices(levels: Iterable<Level>): Choice<string>[] {
  return [...new Set(Array.from(levels, ({ dungeon }) => dungeon))].map((label) => ({ label, value: label }));
}

function requireReplaceable(play: Play, { id, number: depth }: Level): void {
  if (play.game.explored[id]?.seen) throw new Refusal({ code: 'level-visited', depth });
  const story = JSON.stringify(play.setting.story ?? {});
  if (story.includes(`"level":${JSON.stringify(id)}`)) throw new Refusal({ code: 'level-in-story', depth });
}

/** What the referee's options come to. It changes nothing. */
export function commissionOf(play: Play, typed: GenerateOptions): Commission {
  const dungeons = dungeonChoices(typed.dungeon ? play.levels.values() : levelsAtHand(play));
  const dungeon = choose({ what: 'dungeon', option: 'dungeon' }, typed.dungeon, dungeons);
  const theme = typed.theme
    ? choose({ what: 'theme', option: 'theme' }, typed.theme, themeChoices(play.catalogue))
    : undefined;
  const levels = levelsOf(play, dungeon);
  const next = (levels.at(-1)?.number ?? 0) + 1;
  const { depth = next, rooms } = typed;
  if (depth > GENERATOR_LIMITS.deepest) throw new Refusal({ code: 'too-deep', deepest: GENERATOR_LIMITS.deepest });
  const replaces = levels.find(({ number }) => number === depth);
  if (replaces) requireReplaceable(play, replaces);
  else if (depth < next) throw new Refusal({ code: 'depth-skipped', depth, next });
  return { dungeon, depth, replaces, theme, rooms };
}

export function generate(play: Play, typed: GenerateOptions): void {
  play.tell(makeLevel(play, commissionOf(play, typed)), 'referee');
}
