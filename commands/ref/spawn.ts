import { stanceSchema } from '../../src/crawl/dungeon/level.ts';
import { MOST_FOES } from '../../src/crawl/encounter/muster.ts';
import { MELEE } from '../../src/crawl/state/encounter.ts';
import { defineCommand } from '../kit/command.ts';
import { entriesOf } from '../kit/entries.ts';
import { integer, oneOf, optional, text } from '../kit/options.ts';

export const refSpawn = defineCommand({
  name: 'ref spawn',
  topic: 'Referee',
  description: 'Bring monsters before the party',
  refereeOnly: true,
  options: {
    monster: text('Any monster in the catalogue or the adventure', {
      suggest: (context, typed) => entriesOf('monsters', context, typed),
    }),
    count: optional(integer('How many. One by default', 1, MOST_FOES)),
    distance: optional(integer('How far away, in feet. Rolled by default', MELEE, 240)),
    stance: optional(oneOf('How they feel about the party. Hostile by default', stanceSchema.options)),
  },
  run: (options) => ({ play: { type: 'spawn', options } }),
});
