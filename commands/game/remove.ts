import { defineCommand } from '../kit/command.ts';
import { user } from '../kit/options.ts';

export const gameRemove = defineCommand({
  name: 'game remove',
  description: 'Take a player out of the game. Their character is kept for them',
  options: { player: user('Which player') },
  run: (options) => ({ play: { type: 'remove', options } }),
});
