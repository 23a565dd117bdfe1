import type { RepliableInteraction } from 'discord.js';
import { fit } from '../render/fit.ts';
import { md } from '../render/markdown.ts';
import type { Message } from '../render/message.ts';
import { privatePost } from '../render/outcome.ts';
import { commit, type Decided } from './commit.ts';
import type { Responder } from './responder.ts';
import type { Services } from './services.ts';

const DONE: Message = { text: md`Done.`, tone: 'secret' };
const HELD_UP: Message = {
  text: md`That is saved, but it could not be posted in this channel. It will be as soon as the bot can post here.`,
  tone: 'plain',
};

/** How a decided command is to be answered. */
export interface Answered extends Decided {
  secretOptions?: boolean;
  reply?: Message;
}

/** Renders, commits and only then delivers. If anything fails before the commit, nothing has changed. */
export async function publish(
  services: Services,
  interaction: RepliableInteraction<'cached' | 'raw'>,
  responder: Responder,
  decided: Answered,
): Promise<void> {
  const { outbox } = services;
  const { sitting, stored, secretOptions } = decided;
  const aside = decided.reply ?? privatePost(sitting);
  const asidePages = aside && fit(aside);
  // A game takes the id of the interaction that starts it, and so sorts before every message of its own.
  const game = stored ?? { id: interaction.id, channelId: interaction.channelId ?? '', guildId: interaction.guildId };
  const posts = await commit(services, decided, interaction.id, game);
  if (!posts) {
    responder.abandon();
    return;
  }
  // A button has no options on show, so its public post can be its answer. A new game's opening post comes last.
  const answerFirst = !stored || posts.length === 0 || (secretOptions && interaction.isChatInputCommand());
  const whisper = asidePages ?? (answerFirst ? fit(DONE) : undefined);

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
