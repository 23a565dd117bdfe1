import { fixturesHere } from '../src/crawl/explore/fixtures.ts';
import { defineCommand } from './kit/command.ts';
import { nameOf, optional } from './kit/options.ts';

export const disarm = defineCommand({
  name: 'disarm',
  topic: 'Explore',
  description: 'Have a thief disarm a trap that has been found',
  options: {
    which: optional(nameOf('Which door or chest, if there are several', ({ play }) => fixturesHere(play))),
  },
  run: (options) => ({ play: { type: 'disarm', options } }),
});
