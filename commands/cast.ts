import { candidates } from '../src/crawl/choose.ts';
import { castables } from '../src/table/casters.ts';
import { aiming } from './kit/aiming.ts';
import { defineCommand } from './kit/command.ts';
import { nameOf, optional } from './kit/options.ts';

export const cast = defineCommand({
  name: 'cast',
  topic: 'Encounters',
  description: 'Cast a spell, from memory or a scroll',
  options: {
    spell: optional(nameOf('Which spell', castables)),
    ...aiming((sitting, { spell = '' }) => candidates(String(spell), castables(sitting))[0]?.value.feat),
  },
  run: (options) => ({ play: { type: 'cast', options } }),
});
