import { Refusal } from '../src/crawl/refusal.ts';
import type { Message } from '../src/render/message.ts';
import { ordersPanel } from '../src/render/table-panels.ts';
import { characterOf, type Sitting } from '../src/table/sitting.ts';
import { standingOrdersOf } from '../src/table/standing-orders.ts';
import { defineCommand } from './kit/command.ts';
import { seated } from './kit/context.ts';
import { flag, oneOf, optional } from './kit/options.ts';

function panel(sitting: Sitting): Message {
  const character = characterOf(sitting);
  if (!character) throw new Refusal({ code: 'not-seated' });
  return ordersPanel(character.name, standingOrdersOf(sitting, character));
}

export const orders = defineCommand({
  name: 'orders',
  topic: 'Table',
  description: 'See or change what your character does when you are not there to say',
  options: {
    tactic: optional(oneOf('What to do in a fight', ['fight', 'shoot', 'stay-back'])),
    spells: flag('Let your spells be spent without you'),
    cautious: flag('Leave the front rank at half hit points'),
    consult: flag('Ask me every round, even in a routine fight'),
  },
  run: (options, context) =>
    Object.keys(options).length > 0
      ? { play: { type: 'orders', options }, reply: panel }
      : { show: panel(seated(context)) },
});
