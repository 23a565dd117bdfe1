import { destinations } from '../src/crawl/explore/go.ts';
import { defineCommand } from './kit/command.ts';
import { nameOf } from './kit/options.ts';

export const go = defineCommand({
  name: 'go',
  topic: 'Explore',
  description: 'Take an exit, or walk to a place the party knows',
  options: {
    where: nameOf('A direction, an exit, a known room, up, down, town or dungeon', ({ play }) => destinations(play)),
  },
  run: (options) => ({ play: { type: 'go', options } }),
});
