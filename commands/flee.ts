import { defineCommand } from './kit/command.ts';
import { oneOf, optional } from './kit/options.ts';

export const flee = defineCommand({
  name: 'flee',
  topic: 'Encounters',
  description: 'The whole party runs for it',
  options: {
    drop: optional(oneOf('Something to slow the pursuit', ['food', 'treasure', 'oil'])),
  },
  run: (options) => ({ play: { type: 'flee', options } }),
});
