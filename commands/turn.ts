import { defineCommand } from './kit/command.ts';

export const turn = defineCommand({
  name: 'turn',
  topic: 'Encounters',
  description: 'Raise a holy symbol against the undead this round',
  run: (options) => ({ play: { type: 'turn', options } }),
});
