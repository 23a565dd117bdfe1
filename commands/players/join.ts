import { classChoices } from '../../src/crawl/roster.ts';
import { defineCommand } from '../kit/command.ts';
import { optional, text } from '../kit/options.ts';

export const join = defineCommand({
  name: 'join',
  description: 'Make a character and join the party',
  options: {
    name: optional(text("Your character's name", { max: 32 })),
    class: optional(text("Your character's class", { suggest: classChoices })),
  },
  run: ({ name, class: chosen = 'fighter' }) => ({ play: { type: 'join', options: { name, class: chosen } } }),
});
