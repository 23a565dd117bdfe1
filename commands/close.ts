import { doorsHere } from '../src/crawl/explore/exits.ts';
import { defineCommand } from './kit/command.ts';
import { nameOf, optional } from './kit/options.ts';

export const close = defineCommand({
  name: 'close',
  topic: 'Explore',
  description: 'Close a door',
  options: {
    which: optional(nameOf('Which door, if there are several', ({ play }) => doorsHere(play))),
  },
  run: (options) => ({ play: { type: 'close', options } }),
});
