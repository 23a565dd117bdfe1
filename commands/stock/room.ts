import { roomChoices } from '../../src/crawl/referee/keyed-rooms.ts';
import { defineCommand } from '../kit/command.ts';
import { cardOf, newsOf } from '../kit/key.ts';
import { flag, nameOf } from '../kit/options.ts';

export const roomOption = nameOf('Which room, by your key', ({ play }) => roomChoices(play));

export const stockRoom = defineCommand({
  name: 'stock room',
  description: 'Roll contents for one unkeyed room',
  refereeOnly: true,
  options: {
    room: roomOption,
    reroll: flag('Replace what an earlier stocking rolled'),
  },
  run: (options) => ({
    play: { type: 'stock-room', options },
    reply: ({ play }) => cardOf(play, options.room, newsOf(play)),
  }),
});
