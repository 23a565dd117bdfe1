import { roomChoices } from '../../src/crawl/referee/stock.ts';
import { defineCommand } from '../kit/command.ts';
import { flag, nameOf } from '../kit/options.ts';

export const stockRoom = defineCommand({
  name: 'stock room',
  description: 'Roll contents for one unkeyed room',
  refereeOnly: true,
  options: {
    room: nameOf('Which room, by your key', ({ play }) => roomChoices(play)),
    reroll: flag('Replace what an earlier stocking rolled'),
  },
  run: (options) => ({ play: { type: 'stock-room', options } }),
});
