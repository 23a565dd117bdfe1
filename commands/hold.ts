import { defineCommand } from './kit/command.ts';

export const hold = defineCommand({
  name: 'hold',
  topic: 'Encounters',
  description: 'Do nothing this round, or wait to see what they do',
  run: (options) => ({ play: { type: 'hold', options } }),
});
