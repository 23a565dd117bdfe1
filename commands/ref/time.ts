import { defineCommand } from '../kit/command.ts';
import { flag, integer, oneOf, optional } from '../kit/options.ts';

export const refTime = defineCommand({
  name: 'ref time',
  description: 'Let time pass in the game',
  refereeOnly: true,
  options: {
    amount: integer('How many turns, or other units', 1, 100),
    unit: optional(oneOf('What the amount counts. Turns by default', ['rounds', 'turns', 'hours', 'days'])),
    wandering: flag('Check for wandering monsters meanwhile'),
  },
  run: (options) => ({ play: { type: 'time', options } }),
});
