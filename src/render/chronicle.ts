import type { GameEvent, Told } from '../crawl/events.ts';
import type { Table } from '../table/state.ts';
import { canBeUndone } from '../table/undo.ts';
import { Markdown, md, paragraphs, prose } from './markdown.ts';
import type { Message, NamedFile } from './message.ts';
import { narrate } from './story/narrate.ts';

/** The business of the table and the bookkeeping of a round, which are no part of the story. */
const UNTOLD: ReadonlySet<GameEvent['type']> = new Set([
  ...(['proposed', 'voted', 'carried', 'proposal-dropped', 'came-to-nothing', 'caller-changed', 'held'] as const),
  ...(['on-standing-orders', 'standing-orders-set', 'reminder', 'nudge', 'time-again', 'settings-changed'] as const),
  ...(['went-away', 'came-back', 'left', 'returned', 'now-plays', 'paused', 'resumed'] as const),
  ...(['ruling-awaited', 'whispered', 'referee-changed', 'host-changed'] as const),
  ...(['seeded', 'seeds-revealed', 'undone', 'exported', 'attached', 'rolled', 'habits', 'marching-order'] as const),
  ...(['ordered', 'initiative', 'initiative-order', 'idle', 'rested', 'walked'] as const),
]);

/** A mention, a channel or an emoji that a user typed, as `md` has defused it. */
const TYPED_TAG = /<[\u200b@#!&]+(\d+)>|<\u200b?a?:([\w\\]+):\d+>/g;
const SNOWFLAKE = /\d{17,20}/g;
const LIST_TABLE_OR_QUOTE = /^(?:[-*] |\d+\. |\||>)/;

export interface LoggedCommand {
  revision: number;
  command: { type: string; options: { to?: unknown } };
  told: readonly Told[];
}

/** Of all the places that the party passes, only a new room is worth a line. */
function isStory(event: GameEvent): boolean {
  if (event.type !== 'arrived') return !UNTOLD.has(event.type);
  return event.firstVisit && (event.place.shape === 'room' || !!event.place.description);
}

/** Discord's Markdown as a file's, where more has meaning: HTML, entities, bare domains, and only blank lines part. */
function forFile({ source }: Markdown): string {
  const lines = source
    .replace(/\\.|[<&]|%(?=%)|(?<=%)%/g, (found) => (found.length > 1 ? found : `\\${found}`))
    .replace(/\bwww(?=\.)/gi, '$&\u200b')
    .replace(/^-# /gm, '')
    .replace(/^( *\d+(?=\) )| *(?=\+ |[-=]+ *$))/gm, '$1\\')
    // On the website, a paragraph that starts “Referee:” is a secret.
    .replace(/^\*\*Referee:\*\*/gm, '**The referee:**')
    .split('\n');
  const runsOn = (at: number): boolean => {
    const [above, below] = [lines[at - 1], lines[at]].map((line) => LIST_TABLE_OR_QUOTE.exec(line ?? '')?.[0]);
    return !!above && above.replace(/\d+/, '') === below?.replace(/\d+/, '');
  };
  return lines.map((line, at) => (line.trim() ? `${runsOn(at) ? '\n' : '\n\n'}${line}` : '')).join('');
}

/** A game's story as a Markdown file, from what was said to everyone and has not been undone. */
export class Chronicle {
  #passages: { revision: number; undoable: boolean; text: string; expeditions: number }[] = [];
  #title = '';

  constructor(private readonly table: Table) {}

  /** Takes the commands in the order that they were played. */
  add({ revision, command, told }: LoggedCommand): void {
    if (command.type === 'undo')
      this.#passages = this.#passages.filter((one) => !one.undoable || one.revision <= Number(command.options.to));
    const events = told.flatMap(({ to, event }) => (to === 'everyone' && isStory(event) ? event : []));
    if (events.length === 0) return;

    let expeditions = this.#passages.at(-1)?.expeditions ?? 0;
    const parts: Markdown[] = [];
    let run: GameEvent[] = [];
    for (const event of events) {
      if (event.type === 'set-out') expeditions += 1;
      const opening = this.#openingOf(event, expeditions);
      if (opening) {
        parts.push(narrate(run), opening);
        run = [];
      }
      if (!['game-started', 'imported', 'game-ended'].includes(event.type)) run.push(event);
    }
    const text = forFile(this.#withoutIds(paragraphs(...parts, narrate(run))));
    this.#passages.push({ revision, undoable: canBeUndone(command.type, told), text, expeditions });
  }

  /** One that would be over `most` bytes loses its beginning. */
  text(most: number): string {
    const head = forFile(this.#withoutIds(md`# The chronicle of ${this.#title}`)).trimStart();
    const cut = '\n\n*The beginning is too long to be included.*';
    let room = most - Buffer.byteLength(`${head}${cut}\n`);
    const lost = this.#passages.findLastIndex(({ text }) => {
      room -= Buffer.byteLength(text);
      return room < 0;
    });
    const kept = this.#passages.slice(lost + 1).map(({ text }) => text);
    return `${head}${lost < 0 ? '' : cut}${kept.join('')}\n`;
  }

  #openingOf(event: GameEvent, expeditions: number): Markdown | undefined {
    if (event.type === 'set-out') return md`## Expedition ${expeditions}`;
    if (event.type === 'game-ended') return md`*Here the story ends.*`;
    if (event.type === 'arrived' && event.place.label) return md`### ${event.place.label}`;
    if (event.type !== 'game-started' && event.type !== 'imported') return undefined;
    const isFirst = !this.#title;
    this.#title ||= event.title;
    if (event.type === 'imported') return md`*The game was moved here, and its earlier story is not in this file.*`;
    return paragraphs(!isFirst && md`## ${event.title}`, event.introduction && prose(event.introduction));
  }

  #withoutIds({ source }: Markdown): Markdown {
    const { seats, game } = this.table;
    const nameOf = (user: string): string =>
      md`${game.party.find(({ id }) => id === seats[user]?.character)?.name ?? 'someone'}`.source;
    return new Markdown(
      source.replace(TYPED_TAG, (_, user, emoji) => (user ? nameOf(user) : `:${emoji}:`)).replace(SNOWFLAKE, '…'),
    );
  }
}

export function chronicleNote(file: NamedFile): Message {
  const text = md`Here is the story so far. It holds only what the channel was told, so anyone may read it.`;
  return { text, tone: 'plain', file };
}
