import { defineCommand } from '../kit/command.ts';
import { integer } from '../kit/options.ts';

export const stockLevel = defineCommand({
  name: 'stock level',
  description: 'Roll contents for every unkeyed room on a level',
  refereeOnly: true,
  options: {
    number: integer('Which level', 1, 100),
  },
  run: (options) => ({ play: { type: 'stock-level', options } }),
});
