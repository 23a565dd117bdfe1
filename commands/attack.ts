import { foeChoices, weaponChoices } from '../src/crawl/battle/give-order.ts';
import { ownCharacter } from '../src/table/sitting.ts';
import { defineCommand } from './kit/command.ts';
import { nameOf, optional } from './kit/options.ts';

export const attack = defineCommand({
  name: 'attack',
  topic: 'Encounters',
  description: 'Attack a foe this round',
  options: {
    target: nameOf('Which foe, or which kind of foe', ({ play }) => foeChoices(play)),
    weapon: optional(
      nameOf('With what, such as a bow, a torch or oil', (sitting) =>
        weaponChoices(sitting.play, ownCharacter(sitting)),
      ),
    ),
  },
  run: (options) => ({ play: { type: 'attack', options } }),
});
