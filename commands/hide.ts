import { defineCommand } from './kit/command.ts';

export const hide = defineCommand({
  name: 'hide',
  topic: 'Encounters',
  description: 'Slip into the shadows this round, for a back-stab in the next',
  run: (options) => ({ play: { type: 'hide', options } }),
});
