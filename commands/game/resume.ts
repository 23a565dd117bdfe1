import { defineCommand } from '../kit/command.ts';

export const gameResume = defineCommand({
  name: 'game resume',
  description: 'Go on with a paused game. Every deadline starts afresh',
  run: (options) => ({ play: { type: 'resume', options } }),
});
