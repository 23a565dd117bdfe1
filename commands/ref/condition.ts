import { creatureChoices, everyone } from '../../src/crawl/party.ts';
import { HELPLESS_KINDS } from '../../src/rules/effects.ts';
import { defineCommand } from '../kit/command.ts';
import { flag, integer, nameOf, optional, text } from '../kit/options.ts';

export const refCondition = defineCommand({
  name: 'ref condition',
  description: 'Put a condition or effect on a creature, or take it off',
  refereeOnly: true,
  options: {
    condition: text('Any name, such as asleep or one that a gate asks for', {
      suggest: () => [...HELPLESS_KINDS, 'blind'].map((label) => ({ label })),
    }),
    target: optional(nameOf('On whom. The first character by default', ({ play }) => creatureChoices(everyone(play)))),
    turns: optional(integer('How long. Until removed by default', 1, 100_000)),
    remove: flag('Take it off instead'),
  },
  run: (options) => ({ play: { type: 'condition', options } }),
});
