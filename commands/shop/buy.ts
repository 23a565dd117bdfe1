import { memberOfHousehold, retainersOf } from '../../src/crawl/town/dealings.ts';
import { wareChoices } from '../../src/crawl/town/shop.ts';
import { shopView } from '../../src/crawl/views/counter-views.ts';
import { shopCounter } from '../../src/render/offers/town-counters.ts';
import { ownCharacter } from '../../src/table/sitting.ts';
import { defineCommand } from '../kit/command.ts';
import { seated } from '../kit/context.ts';
import { flag, integer, nameOf, optional } from '../kit/options.ts';
import { retainerOption } from '../kit/retainer-option.ts';

export const shopBuy = defineCommand({
  name: 'shop buy',
  topic: 'Town',
  description: 'Buy something, or see what is for sale',
  options: {
    item: optional(nameOf('What to buy', ({ play }) => wareChoices(play))),
    count: optional(integer('How many, or how many bundles of what is sold that way', 1, 100)),
    for: retainerOption('For a retainer of yours'),
    pool: flag('Let party funds make up what your purse lacks'),
  },
  run({ item, ...options }, context) {
    if (item !== undefined) return { play: { type: 'buy', options: { item, ...options } } };
    const sitting = seated(context);
    const { play } = sitting;
    const buyer = ownCharacter(sitting);
    const customer = memberOfHousehold(play, buyer, options.for);
    const retainers = retainersOf(play, buyer).map(({ name }) => name);
    const view = shopView(play, buyer, customer);
    return { show: shopCounter(view, retainers, customer === buyer ? undefined : customer.name), replacing: true };
  },
});
