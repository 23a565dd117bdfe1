import { destinations } from '../src/crawl/explore/go.ts';
import { defineCommand } from './kit/command.ts';
import { nameOf, text } from './kit/options.ts';

const where = nameOf('A direction, an exit, a known room, up, down, town or dungeon', ({ play }) => destinations(play));

export const go = defineCommand({
  name: 'go',
  topic: 'Explore',
  description: 'Take an exit, or walk to a place the party knows',
  options: { where },
  run: (options) => ({ play: { type: 'go', options } }),
});

/** The buttons under a gate's refusal. */
export const turnAway = defineCommand({
  name: 'turn-away',
  options: { where, avoiding: text('The exit to leave until last') },
  run: (options) => ({ play: { type: 'go', options } }),
});
