import { targetChoices } from '../../src/crawl/referee/creatures.ts';
import { defineCommand } from '../kit/command.ts';
import { nameOf, optional, text } from '../kit/options.ts';

export const refDamage = defineCommand({
  name: 'ref damage',
  description: 'Deal damage that no defence lessens',
  refereeOnly: true,
  options: {
    amount: text('A number, or dice such as 2d6'),
    target: optional(nameOf('A creature, the party or all foes', ({ play }) => targetChoices(play))),
    kind: optional(
      text('The kind of damage, such as fire, which stops a troll healing', {
        max: 30,
        suggest: () => ['fire', 'acid', 'cold', 'lightning', 'poison'].map((label) => ({ label })),
      }),
    ),
  },
  run: (options) => ({ play: { type: 'damage', options } }),
});
