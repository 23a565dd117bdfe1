import { characters, creatureChoices } from '../src/crawl/party.ts';
import { partners } from '../src/crawl/town/dealings.ts';
import { SERVICE_CHOICES } from '../src/crawl/town/temple.ts';
import { templeView } from '../src/crawl/views/counter-views.ts';
import { templeCounter } from '../src/render/offers/town-counters.ts';
import { defineCommand } from './kit/command.ts';
import { seated } from './kit/context.ts';
import { nameOf, optional } from './kit/options.ts';

export const temple = defineCommand({
  name: 'temple',
  topic: 'Town',
  description: 'Have someone healed, cured, raised or buried',
  options: {
    service: optional(nameOf('What is wanted. Leave it out to see the fees', () => SERVICE_CHOICES)),
    for: optional(nameOf('The character who needs it', ({ play }) => creatureChoices(characters(play)))),
    heir: optional(nameOf('Who gets the things of someone buried', ({ play }) => creatureChoices(partners(play)))),
  },
  run: ({ service, ...options }, context) =>
    service === undefined
      ? { show: templeCounter(templeView(seated(context).play)) }
      : { play: { type: 'temple', options: { service, ...options } } },
});
