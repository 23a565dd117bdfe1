import type { RepliableInteraction } from 'discord.js';
import { fit } from '../render/fit.ts';
import { ANSWER_LOST, heldUp } from '../render/held-up.ts';
import { md } from '../render/markdown.ts';
import type { Message, Page } from '../render/message.ts';
import { privatePost } from '../render/outcome.ts';
import { commit, type Decided } from './commit.ts';
import { isPastAnswering } from './delivery/failures.ts';
import type { HeldUp } from './delivery/outbox.ts';
import type { Responder } from './delivery/responder.ts';
import { missingPermissions } from './permissions.ts';
import type { Services } from './services.ts';

const DONE: Message = { text: md`Done.`, tone: 'secret' };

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
  const { outbox, store } = services;
  const { sitting, stored, secretOptions } = decided;
  const aside = decided.reply ?? privatePost(sitting);
  const asidePages = aside && fit(aside);
  // A game takes the id of the interaction that starts it, and so sorts before every message of its own.
  const game = stored ?? { id: interaction.id, channelId: interaction.channelId ?? '', guildId: interaction.guildId };
  const behind = stored?.hasPendingPosts ?? (await store.outbox.waitingIn(game.channelId)).length > 0;
  const posts = await commit(services, decided, interaction.id, game);
  if (!posts) {
    responder.abandon();
    return;
  }
  // A button has no options on show, so its public post can be its answer. A new game's opening post comes last.
  const answerFirst = !stored || posts.length === 0 || (secretOptions && interaction.isChatInputCommand());
  const whisper = asidePages ?? (answerFirst ? fit(DONE) : undefined);

  // From here on the command stands, whatever Discord does, so no failure may be reported as if it had not.
  const tell = (pages: Page[], replacing?: boolean): Promise<void> =>
    responder.privately(pages, replacing).catch(async (error: unknown) => {
      unheard(services, error);
      if (!isPastAnswering(error)) await responder.privately(fit(ANSWER_LOST)).catch(() => {});
    });
  if (whisper && answerFirst) await tell(whisper, !secretOptions);
  const held = await (behind ? flush(services, game.channelId) : outbox.deliver(game, posts, responder));
  if (whisper && !answerFirst) await tell(whisper);
  await (held ? explain(interaction, responder, held) : responder.finish()).catch((error) => unheard(services, error));
}

/** For an interaction that has had its answer and posted nothing: tries the channel's waiting posts. Never throws. */
export async function catchUp(
  services: Services,
  interaction: RepliableInteraction,
  responder: Responder,
): Promise<void> {
  const held = await flush(services, interaction.channelId ?? '');
  if (held) await explain(interaction, responder, held).catch((error) => unheard(services, error));
}

/** If the database fails, the posts are left for a sweep. */
function flush({ outbox, log }: Services, channelId: string): Promise<HeldUp | undefined> {
  return outbox.flush(channelId).catch((err: unknown) => void log.warn({ err }, 'The outbox could not be read.'));
}

function explain(
  interaction: RepliableInteraction,
  responder: Responder,
  { obstacle, waiting }: HeldUp,
): Promise<void> {
  return responder.privately(fit(heldUp(obstacle, waiting, missingPermissions(interaction))));
}

function unheard({ log }: Services, err: unknown): void {
  log.warn({ err }, 'A private answer did not get through.');
}
