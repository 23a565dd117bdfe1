import { SCORES } from '../src/rules/catalogue/entry.ts';
import { defineCommand } from './kit/command.ts';
import { oneOf, optional, text } from './kit/options.ts';

export const doAnything = defineCommand({
  name: 'do',
  topic: 'Table',
  description: 'Try something that no other command covers',
  options: {
    action: text('What your character tries. Everyone sees it', { max: 500 }),
    ability: optional(oneOf('The ability that you think it tests', SCORES)),
  },
  run: (options) => ({ play: { type: 'do', options } }),
});
