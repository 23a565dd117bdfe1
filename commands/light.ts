import { kindlings } from '../src/crawl/time/light.ts';
import { defineCommand } from './kit/command.ts';
import { flag, nameOf, optional } from './kit/options.ts';

export const light = defineCommand({
  name: 'light',
  topic: 'Things',
  description: 'Light a torch or a lantern, or put it out',
  options: {
    source: optional(nameOf('What to light', ({ play }) => kindlings(play))),
    out: flag('Put the light out and stay dark'),
  },
  run: (options) => ({ play: { type: 'light', options } }),
});
