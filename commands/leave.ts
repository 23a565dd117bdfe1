import { defineCommand } from './kit/command.ts';

export const leave = defineCommand({
  name: 'leave',
  topic: 'Table',
  description: 'Leave the game. Your character is kept for you, and /join brings it back',
  run: (options) => ({ play: { type: 'leave', options } }),
});
