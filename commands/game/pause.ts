import { defineCommand } from '../kit/command.ts';

export const gamePause = defineCommand({
  name: 'game pause',
  description: 'Stop the game and its deadlines for a while',
  run: (options) => ({ play: { type: 'pause', options } }),
});
