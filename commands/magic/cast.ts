import { candidates } from '../../src/crawl/choose.ts';
import { spellChoices } from '../../src/crawl/magic/choose-feat.ts';
import { ownCharacter } from '../../src/table/sitting.ts';
import { defineCommand } from '../kit/command.ts';
import { nameOf, optional } from '../kit/options.ts';
import { aiming } from './aiming.ts';

export const cast = defineCommand({
  name: 'cast',
  description: 'Cast a spell, from memory or a scroll',
  options: {
    spell: optional(nameOf('Which', (sitting) => spellChoices(sitting.play, ownCharacter(sitting)))),
    ...aiming(
      (sitting, { spell = '' }) =>
        candidates(String(spell), spellChoices(sitting.play, ownCharacter(sitting)))[0]?.value,
    ),
  },
  run: (options) => ({ play: { type: 'cast', options } }),
});
