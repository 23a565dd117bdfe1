import { searchTargets } from '../src/crawl/explore/search.ts';
import { defineCommand } from './kit/command.ts';
import { nameOf, optional } from './kit/options.ts';

export const search = defineCommand({
  name: 'search',
  topic: 'Explore',
  description: 'Search for secret doors, traps and hidden things',
  options: {
    where: optional(
      nameOf('A wall, a passage, a door or a chest. The whole room by default', ({ play }) => searchTargets(play)),
    ),
  },
  run: (options) => ({ play: { type: 'search', options } }),
});
