import { addressOf } from '../../src/crawl/referee/addresses.ts';
import { chooseRoom } from '../../src/crawl/referee/keyed-rooms.ts';
import { openForm } from '../controls/key-drafts.ts';
import { defineCommand } from '../kit/command.ts';
import { seated } from '../kit/context.ts';
import { roomOption } from '../stock/room.ts';

export const dungeonKey = defineCommand({
  name: 'dungeon key',
  description: "Change a room's name, read-aloud text and notes",
  refereeOnly: true,
  options: { room: roomOption },
  run({ room: typed }, context) {
    const { play } = seated(context);
    const { level, room } = chooseRoom(play, typed);
    return openForm(play, 'text', addressOf(level, room.key));
  },
});
