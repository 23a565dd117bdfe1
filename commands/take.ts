import { floorChoices } from '../src/crawl/things/take.ts';
import { defineCommand } from './kit/command.ts';
import { nameOf, optional } from './kit/options.ts';

export const take = defineCommand({
  name: 'take',
  topic: 'Things',
  description: 'Pick things up and share the load',
  options: {
    item: optional(nameOf('One thing. Everything by default', ({ play }) => floorChoices(play))),
  },
  run: (options) => ({ play: { type: 'take', options } }),
});
