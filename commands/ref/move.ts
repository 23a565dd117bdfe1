import { placeChoices } from '../../src/crawl/referee/time-and-place.ts';
import { defineCommand } from '../kit/command.ts';
import { nameOf } from '../kit/options.ts';

export const refMove = defineCommand({
  name: 'ref move',
  description: 'Put the party in any room, or in town',
  refereeOnly: true,
  options: {
    where: nameOf('A room by your key, or town', ({ play }) => placeChoices(play)),
  },
  run: (options) => ({ play: { type: 'move', options } }),
});
