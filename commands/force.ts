import { doorsHere } from '../src/crawl/explore/exits.ts';
import { defineCommand } from './kit/command.ts';
import { nameOf, optional } from './kit/options.ts';

export const force = defineCommand({
  name: 'force',
  topic: 'Explore',
  description: 'Shoulder a stuck door open and step through',
  options: {
    which: optional(nameOf('Which door, if there are several', ({ play }) => doorsHere(play))),
  },
  run: (options) => ({ play: { type: 'force', options } }),
});
