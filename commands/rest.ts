import { invalids } from '../src/crawl/town/recovery.ts';
import { camp } from '../src/render/offers/town-study.ts';
import { defineCommand } from './kit/command.ts';
import { seated } from './kit/context.ts';
import { integer, oneOf, optional } from './kit/options.ts';

export const rest = defineCommand({
  name: 'rest',
  topic: 'Explore',
  description: 'Rest for a turn, sleep for spells, or lie up until healed',
  options: {
    length: optional(
      oneOf('How long. By default a turn in the dungeon, and a night in town', ['turn', 'night', 'day', 'healed']),
    ),
    turns: optional(integer('Or this many ten-minute turns, awake', 1, 144)),
  },
  run: (options) => ({ play: { type: 'rest', options } }),
});

export const makeCamp = defineCommand({
  name: 'camp',
  run(_options, context) {
    const { play } = seated(context);
    return { show: camp(play.game.scene, invalids(play).length > 0) };
  },
});
