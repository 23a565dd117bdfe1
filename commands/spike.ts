import { doorsHere } from '../src/crawl/explore/exits.ts';
import { defineCommand } from './kit/command.ts';
import { nameOf, optional } from './kit/options.ts';

export const spike = defineCommand({
  name: 'spike',
  topic: 'Explore',
  description: 'Wedge a door open or shut with an iron spike',
  options: {
    which: optional(nameOf('Which door, if there are several', ({ play }) => doorsHere(play))),
  },
  run: (options) => ({ play: { type: 'spike', options } }),
});
