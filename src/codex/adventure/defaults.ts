import type { Level } from '../../crawl/dungeon/level.ts';

export const USUAL_WANDERING: Level['wandering'] = { inSix: 1, everyTurns: 2 };

export const UNNAMED_TOWN = 'Town';
