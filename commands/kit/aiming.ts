import { detailChoices, targetChoices } from '../../src/crawl/magic/choose-feat.ts';
import type { Feat } from '../../src/crawl/magic/feat.ts';
import { ownCharacter, type Sitting } from '../../src/table/sitting.ts';
import { nameOf, type Option, optional } from './options.ts';

type FeatMeant = (sitting: Sitting, others: Record<string, unknown>) => Feat | undefined;

/** The options that say where a spell or a power goes. They suggest only what suits the one already named. */
export function aiming(featMeant: FeatMeant): Record<'target' | 'choice', Option<string | undefined>> {
  return {
    target: optional(
      nameOf('On whom or what. The likeliest by default', (sitting, others) =>
        targetChoices(sitting.play, ownCharacter(sitting), featMeant(sitting, others)),
      ),
    ),
    choice: optional(
      nameOf('Whatever else it asks, such as a shape to take', (sitting, others) => {
        const feat = featMeant(sitting, others);
        return feat ? detailChoices(sitting.play, ownCharacter(sitting), feat) : [];
      }),
    ),
  };
}
