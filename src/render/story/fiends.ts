import type { FiendEvent } from '../../crawl/bestiary/fiends/events.ts';
import { capitalised, list, md } from '../markdown.ts';
import { common, some, who } from '../words.ts';
import { type Narrators, subject } from './narrators.ts';

export const fiends: Narrators<FiendEvent> = {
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
