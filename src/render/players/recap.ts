import type { GameEvent, Told } from '../../crawl/events.ts';
import type { TableView } from '../../table/view.ts';
import { type Markdown, md, paragraphs } from '../markdown.ts';
import type { Message } from '../message.ts';
import { framed } from '../post.ts';
import { standing } from '../standing.ts';
import { narrate } from '../story/narrate.ts';

/** The blow-by-blow and the table's chatter, which nobody needs to catch up on. */
const DETAIL: ReadonlySet<GameEvent['type']> = new Set([
  'ordered',
  'round',
  'initiative',
  'initiative-order',
  'closed-in',
  'attack',
  'idle',
  'hindered',
  'withdrew',
  'saved',
  'morale',
  'regenerated',
  'on-standing-orders',
  'reminder',
  'ruling-awaited',
  'nudge',
  'voted',
  'proposed',
  'proposal-dropped',
  'rolled',
  'rested',
  'walked',
] as const);

/** `missed` is what has been told since the player last acted, or the latest part of it if `partial`. */
export function recap(view: TableView, missed: readonly Told[], partial: boolean, wanted: Markdown): Message {
  const story = narrate(missed.flatMap(({ to, event }) => (to === 'everyone' && !DETAIL.has(event.type) ? event : [])));
  const text = paragraphs(
    partial && md`*Much has happened. This is the latest of it.*`,
    story.source ? story : md`Nothing of note has happened.`,
    standing(view),
    wanted,
  );
  return { ...framed(view, text), title: 'Since you last acted' };
}
