import { doorsHere } from '../../src/crawl/explore/exits.ts';
import { defineCommand } from '../kit/command.ts';
import { nameOf, optional } from '../kit/options.ts';

export const openDoor = defineCommand({
  name: 'open door',
  topic: 'Explore',
  description: 'Open a door and step through',
  options: {
    which: optional(nameOf('Which door, if there are several', ({ play }) => doorsHere(play))),
  },
  run: (options) => ({ play: { type: 'open-door', options } }),
});
