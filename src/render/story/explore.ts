import type { ExploreEvent } from '../../crawl/explore/events.ts';
import type { PlaceView } from '../../crawl/views/place-view.ts';
import { aside, joined, lines, type Markdown, md, prose, small } from '../markdown.ts';
import { checkWorking, common, counted, isNothing, who } from '../words.ts';
import type { Narrators } from './narrators.ts';
import { spoken } from './quests.ts';

const FEET_UNREMARKED = 30;

const PASSAGES = {
  junction: 'The passage branches here.',
  passage: 'The passage goes on.',
  door: 'The passage ends at a door.',
  portcullis: 'A portcullis bars the passage.',
  landing: 'The passage ends at a flight of stairs.',
  entrance: 'The passage ends at the way out.',
  'dead-end': 'The passage ends in bare stone.',
} as const;

export function describePlace({ shape, size, description, dark }: PlaceView): Markdown {
  const gloom = dark && md`It is pitch dark.`;
  if (shape !== 'room' && shape !== 'open-space') return joined([PASSAGES[shape], gloom], ' ');
  const measure = size && md`${size.width}' by ${size.length}'`;
  if (description) return lines(prose(description), small(measure));
  return joined([md`${shape === 'room' ? 'A room' : 'An open space'} ${measure}.`, gloom], ' ');
}

const FINDS = {
  'secret-door': (what: string) => md`a **secret door** in the ${what} wall`,
  trap: (what: string) => md`a **trap**: ${what}. The party will keep clear of it`,
  cache: (what: string) => md`a **hidden ${what}**`,
  trick: (what: string) => md`something odd in the stonework: ${what.replace(/\.$/, '')}`,
};

export const exploring: Narrators<ExploreEvent> = {
  'set-out': ({ dungeon }) => md`The party sets out for ${dungeon}.`,
  walked: ({ feet, to }) => {
    if (feet <= FEET_UNREMARKED) return undefined;
    return md`The party walks ${feet}'${to && md`, making for ${to}`}.`;
  },
  'took-stairs': ({ kind, level, dungeon }) => {
    if (kind === 'chute') return md`Everyone tumbles down a chute into the dark.`;
    return md`The party takes the stairs ${kind}${level && md` to level ${level}`}${dungeon && md` of ${dungeon}`}.`;
  },
  'took-tunnel': ({ direction }) => md`The party ducks through the ${direction} tunnel.`,
  'stairs-blocked': ({ what }) => md`The ${what} end in fallen rock. There is no way through.`,
  arrived: ({ place, firstVisit }) => {
    if (firstVisit || place.shape !== 'room') return describePlace(place);
    return md`The party is back in ${place.label}.`;
  },
  'gate-passed': ({ beat, speaker, toll }) =>
    lines(beat && spoken({ text: beat, speaker }), toll && md`${who(toll.who)} gives up the ${common(toll.item)}.`),
  'gate-reached': ({ what, beat, speaker }) =>
    lines(md`The ${what} halts the party.`, beat && spoken({ text: beat, speaker })),
  opened: (event) => md`${who(event.who)} opens the ${event.what}.`,
  smashed: (event) =>
    md`${who(event.who)} batters the ${event.what} open. It takes a turn, and makes a dreadful noise.`,
  'would-not-open': ({ what, because }) => md`The ${what} is **${because}**.`,
  forced: ({ what, tries, ...event }) =>
    md`${who(event.who)} forces the ${what}${tries.length > 1 && md`, noisily, after ${tries.length} tries`} (${checkWorking(...tries)}).`,
  picked: ({ what, roll, ...event }) => {
    if (!roll) return md`${who(event.who)} finds that the ${what} is not locked.`;
    return md`${who(event.who)} ${roll.passed ? 'picks' : 'cannot pick'} the lock of the ${what} (${checkWorking(roll)}).`;
  },
  closed: (event) => md`${who(event.who)} closes the ${event.what}.`,
  spiked: (event) => md`${who(event.who)} spikes the ${event.what} ${event.open ? 'open' : 'shut'}.`,
  listened: ({ what, heard }) =>
    heard
      ? md`The party listens at the ${what}. **Something is moving beyond it.**`
      : md`The party listens at the ${what} and hears nothing.`,
  searched: ({ where, turns, found, interrupted }) =>
    md`The party searches the ${where} for ${counted(turns, 'turn')}${!found && ' and finds nothing'}${interrupted && ', but has to break off'}.`,
  'checked-for-traps': ({ what, found, ...event }) =>
    md`${who(event.who)} checks the ${what} and finds ${found ? md`a **trap**: ${found}` : 'no trap'}.`,
  found: ({ kind, what, at, ...event }) => md`${who(event.who)} finds ${FINDS[kind](what)}${at && md`, at ${at}`}.`,
  // What there is to take is listed at the end of the post.
  treasure: ({ things: found, inside }) => (inside && isNothing(found) ? md`The ${inside} is empty.` : undefined),
  'trap-sprung': ({ name, text }) => md`**A trap!** ${text ? aside(text) : md`The ${name} is sprung.`}`,
  disarmed: ({ what, roll, ...event }) =>
    md`${who(event.who)} ${roll.passed ? 'disarms' : 'cannot disarm'} the trap on the ${what} (${checkWorking(roll)}).`,
};
