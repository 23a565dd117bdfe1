import { doorChoices } from '../../src/crawl/referee/doors.ts';
import { roomChoices } from '../../src/crawl/referee/keyed-rooms.ts';
import { defineCommand } from '../kit/command.ts';
import { nameOf, oneOf, optional } from '../kit/options.ts';

export const refDoor = defineCommand({
  name: 'ref door',
  description: 'Open, shut, jam or lock a door',
  refereeOnly: true,
  options: {
    state: oneOf('How it is to be. A shut door opens freely', ['open', 'shut', 'stuck', 'locked']),
    which: optional(nameOf('Which door', ({ play }, { room }) => doorChoices(play, room ? String(room) : undefined))),
    room: optional(nameOf('In which room. Where the party is by default', ({ play }) => roomChoices(play))),
  },
  run: (options) => ({ play: { type: 'door', options } }),
});
