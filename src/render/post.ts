import type { MapView } from '../crawl/dungeon/map-view.ts';
import type { GameEvent } from '../crawl/events.ts';
import type { TableView } from '../table/view.ts';
import { lines, type Markdown, md, paragraphs, prose, small } from './markdown.ts';
import type { Message } from './message.ts';
import { offers } from './offers/offers.ts';
import { footer, isConfronted, partyText, standing } from './standing.ts';
import { describePlace } from './story/explore.ts';
import { narrate } from './story/narrate.ts';
import { waitingText } from './waiting.ts';

/** Events that change nothing about how things stand, and so are posted without a reminder of it. */
const ASIDES: ReadonlySet<GameEvent['type']> = new Set([
  'ordered',
  'proposed',
  'voted',
  'proposal-dropped',
  'went-away',
  'came-back',
  'now-plays',
  'paused',
  'settings-changed',
  'rolled',
  'said',
  'attempted',
  'ruling-awaited',
  'ruled',
  'narrated',
  'whispered',
  'referee-changed',
  'host-changed',
  'taken-away',
  'joined',
  'habits',
  'marching-order',
  'gave',
  'equipped',
  'unequipped',
  'granted',
  'bought',
  'sold',
  'restocked',
  'treated',
  'spell-learned',
]);

/** Events that leave the ways out as the last post gave them. */
const ON_THE_SPOT: ReadonlySet<GameEvent['type']> = new Set([
  ...([
    'took',
    'dropped',
    'listened',
    'searched',
    'spoke',
    'stance',
    'waited',
    'treasure',
    'rested',
    'time-passed',
  ] as const),
  ...(['cue', 'interacted', 'beat', 'granted', 'parted-with', 'objective-achieved', 'objective-set'] as const),
]);

/** What leaves the foes as they were met. */
const MEETING: ReadonlySet<GameEvent['type']> = new Set([...ON_THE_SPOT, 'met']);

/** Story first, then how things stand, then what can be done about it. */
export function framed(view: TableView, text: Markdown, told?: readonly GameEvent[]): Message {
  const tone = view.encounter?.round ? 'battle' : view.town ? 'town' : 'story';
  return {
    title: view.title,
    text: paragraphs(text, waitingText(view, told)),
    footer: footer(view),
    tone,
    ...offers(view),
  };
}

export function mapPicture(view: MapView): Message['picture'] {
  const numbers = view.labels.map(({ text }) => text).join(', ');
  return { view, alt: `Map of ${view.title}${numbers && `, showing ${numbers}`}. The text gives the exits.` };
}

export function entersNewRoom(events: readonly GameEvent[]): boolean {
  const arrival = events.findLast((event) => event.type === 'arrived');
  return !!arrival?.firstVisit && arrival.place.shape === 'room' && !arrival.place.dark;
}

function standingAfter(events: readonly GameEvent[], view: TableView): Markdown {
  const met = events.findLastIndex(({ type }) => type === 'met');
  return standing(view, {
    foes: met >= 0 && events.slice(met).every(({ type }) => MEETING.has(type)),
    exits: isConfronted(view) || events.every(({ type }) => ON_THE_SPOT.has(type)),
  });
}

/** What the channel is told. It is given only the public events and the players' view. */
export function post(events: readonly GameEvent[], view: TableView, closeUp?: MapView): Message {
  const [first] = events;
  if (first?.type === 'game-ended') return { text: narrate(events), tone: 'plain' };
  if (events.every(({ type }) => ASIDES.has(type)))
    return { ...framed(view, narrate(events), events), title: undefined };
  const opening = first?.type === 'game-started' ? first : undefined;
  const town = opening && view.town?.description;
  // A victory has the last word of the story, and the dice's seed is a postscript.
  const seed = events.filter(({ type }) => type === 'seeded');
  const victory = events.filter(({ type }) => type === 'adventure-won');
  const story = narrate([...events.filter(({ type }) => type !== 'seeded' && type !== 'adventure-won'), ...victory]);
  const text = paragraphs(story, town && prose(town), standingAfter(events, view), small(narrate(seed)));
  const message = { ...framed(view, text, events), picture: closeUp && mapPicture(closeUp) };
  // By now the view is of the town, where the next party will gather.
  if (events.some(({ type }) => type === 'wiped-out'))
    return { ...message, title: 'The end of the party', tone: 'battle' };
  return { ...message, title: opening?.title ?? message.title };
}

export function privately(events: readonly GameEvent[]): Message {
  const text = narrate(events);
  return { text: text.source ? text : md`Done.`, tone: 'secret' };
}

/** Where things stand, for someone who asks or who has been overtaken by events. */
export function look(view: TableView, preface?: Markdown): Message {
  const { surroundings, town } = view;
  const here = surroundings ? describePlace(surroundings.place) : town?.description && prose(town.description);
  const state = standing(view);
  const party = partyText(view);
  return framed(view, paragraphs(preface, here, state.source.includes(party.source) ? state : lines(state, party)));
}
