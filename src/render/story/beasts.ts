import type { BeastEvent } from '../../crawl/bestiary/beasts/events.ts';
import { capitalised, md } from '../markdown.ts';
import { common, who } from '../words.ts';
import { type Narrators, subject } from './narrators.ts';

const SPRINGS: Record<Extract<BeastEvent, { type: 'sprang' }>['how'], string> = {
  charge: 'charges',
  leap: 'leaps in',
  drop: 'drops from above',
  blink: 'is suddenly among you',
};

export const beasts: Narrators<BeastEvent> = {
  seized: ({ by, ...event }) => md`${subject(by)} **fastens on** to ${who(event.who)}.`,
  divided: ({ pieces, ...event }) => md`${subject(event.who)} **splits** into ${pieces}.`,
  corroded: ({ item, destroyed, ...event }) =>
    md`${subject(event.who)}’s ${common(item)} ${destroyed ? md`is **eaten away**` : md`**loses some of its magic**`}.`,
  'withstood-corrosion': ({ item, ...event }) => md`${subject(event.who)}’s ${common(item)} comes away unmarked.`,
  'heads-lost': ({ heads, ...event }) =>
    md`${heads === 1 ? 'A head' : `${heads} heads`} of ${who(event.who)} ${heads === 1 ? 'falls' : 'fall'} limp.`,
  sprang: ({ how, ...event }) => md`${subject(event.who)} ${SPRINGS[how]}.`,
  'blinked-away': ({ from, ...event }) =>
    capitalised(md`${who(from)} strikes at air: ${who(event.who)} has blinked away.`),
};
