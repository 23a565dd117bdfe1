import { creatureChoices, livingCharacters } from '../src/crawl/party.ts';
import { defineCommand } from './kit/command.ts';
import { nameOf, optional } from './kit/options.ts';
import { parcel } from './kit/parcel.ts';

export const give = defineCommand({
  name: 'give',
  topic: 'Things',
  description: 'Hand something to a companion',
  options: {
    item: parcel.item,
    to: optional(nameOf('Which companion', ({ play }) => creatureChoices(livingCharacters(play)))),
    count: parcel.count,
    from: parcel.from,
  },
  run: (options) => ({ play: { type: 'give', options } }),
});
