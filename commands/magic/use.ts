import { type Choice, candidates } from '../../src/crawl/choose.ts';
import { powerChoices, usableChoices } from '../../src/crawl/magic/choose-feat.ts';
import type { Feat } from '../../src/crawl/magic/feats.ts';
import { ownCharacter, type Sitting } from '../../src/table/sitting.ts';
import { defineCommand } from '../kit/command.ts';
import { nameOf, optional } from '../kit/options.ts';
import { aiming } from './aiming.ts';

function knownPowers(sitting: Sitting, { item = '' }: Record<string, unknown>): Choice<Feat>[] {
  const user = ownCharacter(sitting);
  const stack = candidates(String(item), usableChoices(sitting.play, user))[0]?.value;
  return stack && !stack.unidentified ? powerChoices(sitting.play, user, stack) : [];
}

export const use = defineCommand({
  name: 'use',
  description: 'Drink, read, point or try out something that you carry',
  options: {
    item: optional(nameOf('What', (sitting) => usableChoices(sitting.play, ownCharacter(sitting)))),
    ...aiming((sitting, others) => {
      const powers = knownPowers(sitting, others);
      return (others.power ? candidates(String(others.power), powers) : powers)[0]?.value;
    }),
    power: optional(nameOf('Which of its powers, if it has several', knownPowers)),
  },
  run: (options) => ({ play: { type: 'use', options } }),
});
