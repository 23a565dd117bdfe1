import type { MonsterEvent } from '../../crawl/vocabulary/monsters/events.ts';
import { capitalised, list, md } from '../markdown.ts';
import { common, some, who } from '../words.ts';
import { type Narrators, subject } from './narrators.ts';

const SPRINGS: Record<Extract<MonsterEvent, { type: 'sprang' }>['how'], string> = {
  charge: 'charges',
  leap: 'leaps in',
  drop: 'drops from above',
  blink: 'is suddenly among you',
};

export const monsters: Narrators<MonsterEvent> = {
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
  'joined-the-fight': ({ sighting }) => md`The foes are joined by **${some(sighting)}**, ${sighting.distance}' away.`,
  'met-gaze': ({ who: [first, ...others], of }) =>
    first &&
    md`${list([subject(first), ...others.map(who)])} ${others.length > 0 ? 'meet' : 'meets'} the eyes of ${who(of)}.`,
  'saw-itself': (event) => capitalised(md`${who(event.who)} catches sight of itself in the mirror.`),
  'found-nothing-to-hit': (event) => md`${subject(event.who)} cannot tell where ${who(event.target)} is.`,
  sapped: ({ score, left, ...event }) =>
    md`${subject(event.who)} weakens: ${score.toUpperCase()} falls to **${left}**.`,
  recoiled: (event) => md`${subject(event.who)} recoils from the ${common(event.from)}.`,
  'took-shape': (event) => md`${subject(event.who)} ripples, and becomes the very image of ${who(event.of)}.`,
  'lost-shape': (event) => md`${subject(event.who)} melts back into its own shape.`,
  'weapon-stuck': (event) => md`${subject(event.who)}'s ${common(event.weapon)} **sticks fast** in ${who(event.in)}.`,
};
