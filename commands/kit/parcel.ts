import { openPacks, ownerOf, packChoices } from '../../src/crawl/things/pack.ts';
import { ownCharacter } from '../../src/table/sitting.ts';
import { integer, nameOf, optional } from './options.ts';

/** The options that name something to take out of a pack. */
export const parcel = {
  item: nameOf('Something in your pack', (sitting, { from }) =>
    packChoices(
      sitting.play,
      ownerOf(sitting.play, ownCharacter(sitting), typeof from === 'string' ? from : undefined),
    ),
  ),
  count: optional(integer('How many. All of them by default', 1, 1_000_000)),
  from: optional(
    nameOf("From a retainer's pack, or a dead companion's", (sitting) =>
      openPacks(sitting.play, ownCharacter(sitting)),
    ),
  ),
};
