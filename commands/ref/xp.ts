import { creatureChoices, livingCharacters } from '../../src/crawl/party.ts';
import { defineCommand } from '../kit/command.ts';
import { integer, nameOf, optional } from '../kit/options.ts';

export const refXp = defineCommand({
  name: 'ref xp',
  description: 'Award experience',
  refereeOnly: true,
  options: {
    amount: integer('How many points in all', 1, 1_000_000),
    to: optional(
      nameOf('To whom. It is divided among everyone by default', ({ play }) => creatureChoices(livingCharacters(play))),
    ),
  },
  run: (options) => ({ play: { type: 'xp', options } }),
});
