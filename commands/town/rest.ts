import { defineCommand } from '../kit/command.ts';
import { integer, optional } from '../kit/options.ts';

export const rest = defineCommand({
  name: 'rest',
  description: 'Rest for a turn or more',
  options: {
    turns: optional(integer('How many ten-minute turns', 1, 144)),
  },
  run: (options) => ({ play: { type: 'rest', options } }),
});
