import { levelAt } from '../../src/crawl/referee/addresses.ts';
import { chooseRoom } from '../../src/crawl/referee/keyed-rooms.ts';
import { defineCommand } from '../kit/command.ts';
import { seated } from '../kit/context.ts';
import { cardOf, newsOf, pageOf } from '../kit/key.ts';
import { flag, text } from '../kit/options.ts';
import { roomOption } from '../stock/room.ts';

// The controls of the key. Each answers in place of the message that it is on.

export const keyPage = defineCommand({
  name: 'key-page',
  refereeOnly: true,
  options: { room: roomOption },
  async run({ room }, context) {
    const { play } = seated(context);
    return { show: await pageOf(play, chooseRoom(play, room)), replacing: true };
  },
});

export const keyRoom = defineCommand({
  name: 'key-room',
  refereeOnly: true,
  options: { room: roomOption },
  run: async ({ room }, context) => ({ show: await cardOf(seated(context).play, room), replacing: true }),
});

export const keyReroll = defineCommand({
  name: 'key-reroll',
  refereeOnly: true,
  secretOptions: false,
  options: { room: roomOption, card: flag("Whether it was asked on the room's own card") },
  run: ({ room, card }) => ({
    play: { type: 'stock-room', options: { room, reroll: true } },
    reply: ({ play }) => (card ? cardOf(play, room, newsOf(play)) : pageOf(play, chooseRoom(play, room), newsOf(play))),
  }),
});

export const keyStock = defineCommand({
  name: 'key-stock',
  refereeOnly: true,
  secretOptions: false,
  options: { level: text("The level's address") },
  run: (options) => ({
    play: { type: 'stock-addressed', options },
    reply: ({ play }) => pageOf(play, { level: levelAt(play, options.level) }, newsOf(play)),
  }),
});
