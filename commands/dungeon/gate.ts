import { choose } from '../../src/crawl/choose.ts';
import { doorAddress } from '../../src/crawl/editing/edit-gate.ts';
import { doorChoices } from '../../src/crawl/referee/doors.ts';
import { openForm } from '../controls/key-drafts.ts';
import { defineCommand } from '../kit/command.ts';
import { seated } from '../kit/context.ts';
import { nameOf, optional } from '../kit/options.ts';
import { roomOption } from '../stock/room.ts';

export const dungeonGate = defineCommand({
  name: 'dungeon gate',
  description: 'Put a gate on a door, with what players read when it refuses and when it opens',
  refereeOnly: true,
  options: {
    room: optional(roomOption),
    door: optional(
      nameOf('Which of its doors', ({ play }, { room }) => doorChoices(play, room ? String(room) : undefined)),
    ),
  },
  run({ room, door }, context) {
    const { play } = seated(context);
    const { level, way } = choose({ what: 'door', option: 'door' }, door, doorChoices(play, room));
    return openForm(play, 'gate', doorAddress({ level, door: way.door }));
  },
});
