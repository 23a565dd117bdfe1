import { defineCommand } from './kit/command.ts';
import { flag, integer, optional } from './kit/options.ts';

export const parley = defineCommand({
  name: 'parley',
  topic: 'Encounters',
  description: 'Talk to whoever the party has met',
  options: {
    gold: optional(integer('Gold pieces to offer', 1, 1_000_000)),
    food: flag('Offer a ration'),
  },
  run: (options) => ({ play: { type: 'parley', options } }),
});
