import { secretChoices } from '../../src/crawl/referee/reveal.ts';
import { defineCommand } from '../kit/command.ts';
import { nameOf, optional } from '../kit/options.ts';

export const refReveal = defineCommand({
  name: 'ref reveal',
  description: 'Show the party a secret door, a trap or hidden treasure here',
  refereeOnly: true,
  options: {
    what: optional(nameOf('Which secret, if there are several', ({ play }) => secretChoices(play))),
  },
  run: (options) => ({ play: { type: 'reveal', options } }),
});
