import type { RepliableInteraction } from 'discord.js';
import { fit } from '../render/fit.ts';
import { md } from '../render/markdown.ts';
import type { Message } from '../render/message.ts';
import { outcomeOf } from '../render/outcome.ts';
import type { StoredGame } from '../store/store.ts';
import type { Sitting } from '../table/sitting.ts';
import { numberPosts } from './outbox.ts';
import type { Responder } from './responder.ts';
import type { Services } from './services.ts';

const DONE: Message = { text: md`Done.`, tone: 'secret' };
const HELD_UP: Message = {
  text: md`That is saved, but it could not be posted in this channel. It will be as soon as the bot can post here.`,
  tone: 'plain',
};

/** A command that has been decided on a private copy, and is yet to be stored. */
export interface Decided {
  sitting: Sitting;
  /** The game as it was loaded. A new one has none. */
  stored?: StoredGame;
  /** For the log. */
  command: unknown;
  secretOptions?: boolean;
  reply?: Message;
}

/** Renders, commits and only then delivers. If anything fails before the commit, nothing has changed. */
export async function publish(
  services: Services,
  interaction: RepliableInteraction<'cached' | 'raw'>,
  responder: Responder,
  decided: Decided,
): Promise<void> {
  const { store, outbox } = services;
  const { sitting, stored, secretOptions } = decided;
  const { table, play } = sitting;
  const outcome = outcomeOf(sitting);
  const posts = numberPosts(outcome.channel ? fit(outcome.channel) : [], stored?.lastPost ?? 0);
  // A button has no options on show, so its public post can be its answer. A new game's opening post comes last.
  const answerFirst = !stored || posts.length === 0 || (secretOptions && interaction.isChatInputCommand());
  const aside = decided.reply ?? outcome.user ?? (answerFirst ? DONE : undefined);
  const whisper = aside && fit(aside);
  // A game takes the id of the interaction that starts it, and so sorts before every message of its own.
  const game = stored ?? { id: interaction.id, channelId: interaction.channelId ?? '', guildId: interaction.guildId };

  const result = await store.commit({
    game,
    revision: stored?.revision ?? 0,
    snapshot: JSON.stringify(table),
    ended: table.ended ?? false,
    deadline: null,
    log: {
      interactionId: interaction.id,
      userId: sitting.user,
      at: sitting.at,
      command: JSON.stringify(decided.command),
      events: JSON.stringify(play.told),
      ...services.versions,
    },
    versions: play.versions,
    posts: posts.map(({ number, page }) => ({ number, body: JSON.stringify(page) })),
  });
  if (result === 'conflict') throw new Error(`Another process has changed game ${game.id}.`);
  if (result === 'repeated') {
    responder.abandon();
    return;
  }

  // From here on the command stands, whatever Discord does, so no failure may be reported as if it had not.
  const quietly = (answer: Promise<void>): Promise<void> =>
    answer.catch((error: unknown) =>
      services.log.warn({ err: error, game: game.id }, 'A private answer did not get through.'),
    );
  if (whisper && answerFirst) await quietly(responder.privately(whisper, !secretOptions));
  const delivered = await (stored?.hasPendingPosts ? outbox.flush(game) : outbox.deliver(game, posts, responder));
  if (whisper && !answerFirst) await quietly(responder.privately(whisper));
  await quietly(delivered ? responder.finish() : responder.privately(fit(HELD_UP)));
}
