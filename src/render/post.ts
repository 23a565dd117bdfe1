import type { MapView } from '../crawl/dungeon/map-view.ts';
import type { GameEvent } from '../crawl/events.ts';
import type { TableView } from '../table/view.ts';
import { type Markdown, md, paragraphs, prose } from './markdown.ts';
import type { Message } from './message.ts';
import { offers } from './offers/offers.ts';
import { footer, partyText, standing } from './standing.ts';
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

/** Story first, then how things stand, then what can be done about it. */
export function framed(view: TableView, text: Markdown): Message {
  const tone = view.encounter?.round ? 'battle' : view.town ? 'town' : 'story';
  return { title: view.title, text: paragraphs(text, waitingText(view)), footer: footer(view), tone, ...offers(view) };
}

export function mapPicture(view: MapView): Message['picture'] {
  const numbers = view.labels.map(({ text }) => text).join(', ');
  return { view, alt: `Map of ${view.title}${numbers && `, showing ${numbers}`}. The text gives the exits.` };
}

export function entersNewRoom(events: readonly GameEvent[]): boolean {
  const arrival = events.findLast((event) => event.type === 'arrived');
  return !!arrival?.firstVisit && arrival.place.shape === 'room' && !arrival.place.dark;
}

/** What the channel is told. It is given only the public events and the players' view. */
export function post(events: readonly GameEvent[], view: TableView, closeUp?: MapView): Message {
  const story = narrate(events);
  const [first] = events;
  if (first?.type === 'game-ended') return { text: story, tone: 'plain' };
  if (events.every(({ type }) => ASIDES.has(type))) return { ...framed(view, story), title: undefined };
  const opening = first?.type === 'game-started' ? first : undefined;
  const town = opening && view.town?.description;
  const message = framed(view, paragraphs(story, town && prose(town), standing(view)));
  return { ...message, title: opening?.title ?? message.title, picture: closeUp && mapPicture(closeUp) };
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
  return framed(view, paragraphs(preface, here, state.source.includes(party.source) ? state : md`${state}\n${party}`));
}
