import type { Message } from '../../src/sandbox/discord/messages.ts';
import { textsOf } from '../../src/sandbox/discord/schemas/message.ts';
import type { Move } from './player/moves.ts';
import type { Answer, Room } from './stage/venue.ts';

const SLIPS = /\bundefined\b|\bNaN\b|\bInfinity\b|\[object |\[native code]/;
/** As `JSON.stringify` writes half of a character. */
const LONE_SURROGATE = /(?<!\\)(?:\\\\)*\\ud[89a-f]/;
const LIVE = /@everyone|@here|<(?:@&?|#|t:)4242|<[:/]zq|https:\/\/zq|discord\.gg\/zq|(?<!\\)\[zq]\(/;
const EMPHASISED = /(?<!\\)(\*\*|__|~~|\|\|)z&q\1|(?<!\\)`z&q`|^(?:#|-#|>) qz/m;

function around(text: string, pattern: RegExp): string | undefined {
  const at = text.search(pattern);
  return at < 0 ? undefined : JSON.stringify(text.slice(Math.max(0, at - 60), at + 60));
}

function* messageFaults({ content, embeds }: Message, mayPing: (user: string) => boolean): Generator<string> {
  // Discord reads no markup in a footer, a label or a suggestion.
  const marked = embeds.flatMap((embed) => textsOf({ ...embed, footer: undefined })).join('\n');
  if (LIVE.test(marked)) yield `A link or a mention is live: ${around(marked, LIVE)}`;
  if (EMPHASISED.test(marked)) yield `Markup is live: ${around(marked, EMPHASISED)}`;
  if (!/^(?:<@\d+> ?)*$/.test(content)) yield `There is more than pings outside the embed: ${content}`;
  for (const user of content.match(/\d+/g) ?? [])
    if (!mayPing(user)) yield `Someone who is not at the table is pinged: ${user}`;
}

function* stateFaults({ command, outcome, before }: Answer, { game, table }: Room): Generator<string> {
  const changed = game?.revision !== before?.revision || game?.snapshot !== before?.snapshot;
  // Erasing a user is no move in any game, but takes them out of all.
  const mayChange = outcome === 'played' || (outcome === 'shown' && command === 'privacy-erase');
  if (changed && !mayChange) yield `A command that was only ${outcome} changed the game.`;
  if (outcome === 'refused' && game?.homebrew !== before?.homebrew) yield 'A refusal changed the homebrew.';
  if (game?.hasPendingPosts) yield 'A post was left in the outbox.';
  // Loading may put keys in another order, but must neither drop nor add any.
  if (game && changed && JSON.stringify(table).length !== game.snapshot.length)
    yield 'Loading the snapshot changes it.';
}

/** Everything that is wrong with how a move was answered. */
export function faultsIn(move: Move, answer: Answer, room: Room, mayPing: (user: string) => boolean): string[] {
  const { messages, form, choices } = answer;
  const said = JSON.stringify([messages.map(({ embeds, components }) => [embeds, components]), form, choices]);
  return [
    ...answer.faults,
    ...messages.flatMap((message) => [...messageFaults(message, mayPing)]),
    ...stateFaults('hours' in move ? { ...answer, outcome: 'played' } : answer, room),
    SLIPS.test(said) && `A value is shown raw: ${around(said, SLIPS)}`,
    LONE_SURROGATE.test(said) && `Half a character is sent: ${around(said, LONE_SURROGATE)}`,
    'user' in move && messages.length === 0 && !form && !choices && 'Nothing was said.',
  ].filter((fault) => typeof fault === 'string');
}
