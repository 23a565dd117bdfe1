import { patientChoices } from '../../src/crawl/referee/creatures.ts';
import { defineCommand } from '../kit/command.ts';
import { nameOf, optional, text } from '../kit/options.ts';

export const refHeal = defineCommand({
  name: 'ref heal',
  description: 'Restore hit points, or bring a dead character back',
  refereeOnly: true,
  options: {
    amount: optional(text('A number, or dice such as 1d6+1. All of them by default')),
    target: optional(nameOf('A creature, the party, or a dead character', ({ play }) => patientChoices(play))),
  },
  run: (options) => ({ play: { type: 'heal', options } }),
});
