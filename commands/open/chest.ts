import { containerFixtures } from '../../src/crawl/explore/fixtures.ts';
import { defineCommand } from '../kit/command.ts';
import { flag, nameOf, optional } from '../kit/options.ts';

export const openChest = defineCommand({
  name: 'open chest',
  topic: 'Explore',
  description: 'Open a chest or other container',
  options: {
    which: optional(nameOf('Which one, if there are several', ({ play }) => containerFixtures(play))),
    smash: flag('Break it open if it is locked, which takes a turn and is loud'),
  },
  run: (options) => ({ play: { type: 'open-chest', options } }),
});
