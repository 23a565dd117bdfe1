import type { ExploreReason } from '../../crawl/explore/reasons.ts';
import { md } from '../markdown.ts';
import { spoken } from '../story/quests.ts';
import { common } from '../words.ts';
import type { Wordings } from './wording.ts';

const SPECIALISTS = { pick: 'pick a lock', disarm: 'disarm a trap', inspect: 'check that for traps' };
const TRIED = {
  pick: 'Every thief here has tried that lock, and must gain a level before trying again.',
  disarm: 'Every thief here has tried that trap.',
  listen: 'Everyone has already listened there.',
  search: 'Everyone has already searched there.',
};

export const exploring: Wordings<ExploreReason> = {
  gate: ({ what, beat, speaker }) =>
    spoken(beat ? { text: beat, speaker } : undefined) ?? md`The ${what} will not let the party through.`,
  'in-town': () => md`The party is in town. Set out for the dungeon first.`,
  'already-there': () => md`The party is already there.`,
  'no-route': () => md`The party knows no way there from here. Try an exit it has not taken, or \`/search\` for one.`,
  cornered: () => md`There is no open way to run by. The party must talk or fight.`,
  overloaded: ({ name }) => ({
    text: md`${name} is carrying too much to move. Leave the excess here, or choose with \`/drop\` or \`/give\`.`,
    buttons: [{ label: 'Leave the excess', command: 'lighten', style: 'primary' }],
  }),
  'not-overloaded': () => md`Nobody is carrying too much to move.`,
  'known-locked': ({ what }) => md`The ${what} is locked. A thief can try \`/pick\`.`,
  sealed: ({ what }) => md`Magic holds the ${what} shut.`,
  'not-locked': ({ what }) => md`The ${what} is not locked.`,
  'nobody-can': ({ task }) => md`It takes a thief to ${SPECIALISTS[task]}.`,
  'all-tried': ({ task }) => md`${TRIED[task]}`,
  'needs-tool': ({ tool }) => md`That needs something nobody is carrying: ${common(tool)}.`,
  'too-dark': () => md`The party has no light burning. Use \`/light\`.`,
  'no-light-source': () => md`The party has nothing left to light.`,
  'already-lit': ({ source }) =>
    md`A ${common(source)} is already burning, and the party will light the next by itself.`,
  guarded: () => md`Those who live here will not stand for that. Win them over, or drive them off.`,
  'nothing-to-take': () => md`There is nothing here to take.`,
  'cannot-carry': () => md`That is more than can be carried. Use \`/drop\` to make room.`,
  'cannot-use': ({ name, item }) => md`${name}'s class cannot use the ${common(item)}.`,
};
