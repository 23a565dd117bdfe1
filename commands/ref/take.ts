import { characters, creatureChoices } from '../../src/crawl/party.ts';
import { possessions } from '../../src/crawl/referee/confiscate.ts';
import { defineCommand } from '../kit/command.ts';
import { integer, nameOf, optional } from '../kit/options.ts';

export const refTake = defineCommand({
  name: 'ref take',
  description: 'Take an item or money away from a character',
  refereeOnly: true,
  options: {
    item: nameOf('An item, loot, or gold from the purse', ({ play }, { from }) =>
      possessions(play, from ? String(from) : undefined),
    ),
    from: optional(nameOf('From whom. Whoever has it by default', ({ play }) => creatureChoices(characters(play)))),
    count: optional(integer('How many. All of them by default', 1, 1_000_000)),
  },
  run: (options) => ({ play: { type: 'confiscate', options } }),
});
