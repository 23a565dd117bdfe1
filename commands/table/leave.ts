import { defineCommand } from '../kit/command.ts';
import { user } from '../kit/options.ts';

export const leave = defineCommand({
  name: 'leave',
  topic: 'Table',
  description: 'Leave the game. Your character is kept for you, and /join brings it back',
  run: (options) => ({ play: { type: 'leave', options } }),
});

export const gameRemove = defineCommand({
  name: 'game remove',
  description: 'Take a player out of the game. Their character is kept for them',
  options: { player: user('Which player') },
  run: (options) => ({ play: { type: 'remove', options } }),
});
