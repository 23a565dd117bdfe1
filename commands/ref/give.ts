import { characters, creatureChoices } from '../../src/crawl/party.ts';
import { defineCommand } from '../kit/command.ts';
import { entriesOf } from '../kit/entries.ts';
import { integer, nameOf, optional, text } from '../kit/options.ts';

export const refGive = defineCommand({
  name: 'ref give',
  topic: 'Referee',
  description: 'Give a character an item',
  refereeOnly: true,
  options: {
    item: text('Any item in the catalogue or the adventure', {
      suggest: (context, typed) => entriesOf('items', context, typed),
    }),
    to: optional(nameOf('To whom. The first character by default', ({ play }) => creatureChoices(characters(play)))),
    count: optional(integer('How many. One by default', 1, 1000)),
  },
  run: (options) => ({ play: { type: 'grant', options } }),
});
