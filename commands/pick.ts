import { fixturesHere } from '../src/crawl/explore/fixtures.ts';
import { defineCommand } from './kit/command.ts';
import { nameOf, optional } from './kit/options.ts';

export const pick = defineCommand({
  name: 'pick',
  topic: 'Explore',
  description: 'Have a thief pick a lock',
  options: {
    which: optional(nameOf('Which door or chest, if there are several', ({ play }) => fixturesHere(play))),
  },
  run: (options) => ({ play: { type: 'pick', options } }),
});
