import type { Level } from '../../src/crawl/dungeon/level.ts';
import { levelsAt } from '../../src/crawl/referee/keyed-rooms.ts';
import { defineCommand } from '../kit/command.ts';
import { newsOf, pageOf } from '../kit/key.ts';
import { integer } from '../kit/options.ts';

export const stockLevel = defineCommand({
  name: 'stock level',
  topic: 'Referee',
  description: 'Roll contents for every unkeyed room on a level, and show its key',
  refereeOnly: true,
  options: {
    number: integer("The level's number", 1, 100),
  },
  run: (options) => ({
    play: { type: 'stock-level', options },
    reply: ({ play }) => pageOf(play, { level: levelsAt(play, options.number)[0] as Level }, newsOf(play)),
  }),
});
