import { ownerOf } from '../../src/crawl/things/pack.ts';
import { saleChoices } from '../../src/crawl/town/sell.ts';
import { saleView } from '../../src/crawl/views/counter-views.ts';
import { saleCounter } from '../../src/render/offers/town-counters.ts';
import { ownCharacter } from '../../src/table/sitting.ts';
import { defineCommand } from '../kit/command.ts';
import { seated } from '../kit/context.ts';
import { nameOf, optional } from '../kit/options.ts';
import { parcel } from '../kit/parcel.ts';

export const shopSell = defineCommand({
  name: 'shop sell',
  topic: 'Town',
  description: 'Sell something, or see what the shops would pay',
  options: {
    item: optional(
      nameOf('What to sell, or all treasure', (sitting, { from }) => {
        const owner = ownerOf(sitting.play, ownCharacter(sitting), typeof from === 'string' ? from : undefined);
        return saleChoices(sitting.play, owner);
      }),
    ),
    count: parcel.count,
    from: parcel.from,
  },
  run({ item, ...options }, context) {
    if (item !== undefined) return { play: { type: 'sell', options: { item, ...options } } };
    const sitting = seated(context);
    const owner = ownerOf(sitting.play, ownCharacter(sitting), options.from);
    return { show: saleCounter(saleView(sitting.play, owner), options.from), replacing: true };
  },
});
