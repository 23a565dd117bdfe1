import { leaverChoices } from '../../src/crawl/referee/creatures.ts';
import { defineCommand } from '../kit/command.ts';
import { nameOf, optional } from '../kit/options.ts';

export const refDismiss = defineCommand({
  name: 'ref dismiss',
  description: 'Take monsters out of the game, for no experience',
  refereeOnly: true,
  options: {
    foe: optional(nameOf('Which. All of them by default', ({ play }) => leaverChoices(play))),
  },
  run: (options) => ({ play: { type: 'dismiss', options } }),
});
