import { equipChoices } from '../src/crawl/things/pack.ts';
import { ownCharacter } from '../src/table/sitting.ts';
import { defineCommand } from './kit/command.ts';
import { flag, nameOf } from './kit/options.ts';

export const equip = defineCommand({
  name: 'equip',
  topic: 'Things',
  description: 'Wear or wield something',
  options: {
    item: nameOf('Something in your pack', (sitting) => equipChoices(sitting.play, ownCharacter(sitting))),
    off: flag('Take it off or put it away instead'),
  },
  run: (options) => ({ play: { type: 'equip', options } }),
});
