import { type Choice, candidates } from '../src/crawl/choose.ts';
import { powerChoices } from '../src/crawl/magic/choose-feat.ts';
import type { Feat } from '../src/crawl/magic/feat.ts';
import { usables } from '../src/table/casters.ts';
import type { Sitting } from '../src/table/sitting.ts';
import { aiming } from './kit/aiming.ts';
import { defineCommand } from './kit/command.ts';
import { nameOf, optional } from './kit/options.ts';

function knownPowers(sitting: Sitting, { item = '' }: Record<string, unknown>): Choice<Feat>[] {
  const meant = candidates(String(item), usables(sitting))[0]?.value;
  return meant && !meant.stack.unidentified ? powerChoices(sitting.play, meant.user, meant.stack) : [];
}

export const use = defineCommand({
  name: 'use',
  topic: 'Things',
  description: 'Drink, read, point or try out something that you or a follower carries',
  options: {
    item: optional(nameOf('A potion, scroll, wand or other item', (sitting) => usables(sitting))),
    ...aiming((sitting, others) => {
      const powers = knownPowers(sitting, others);
      return (others.power ? candidates(String(others.power), powers) : powers)[0]?.value;
    }),
    power: optional(nameOf('Which of its powers, if it has several', knownPowers)),
  },
  run: (options) => ({ play: { type: 'use', options } }),
});
