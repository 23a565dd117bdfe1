import type { RepliableInteraction } from 'discord.js';
import type { Intent } from '../../commands/kit/context.ts';
import { COMMANDS } from '../../commands/kit/registry.ts';
import { Refusal } from '../crawl/refusal.ts';
import { InputError } from '../input-error.ts';
import { BYGONE_SCENE } from '../render/custom-id.ts';
import { fit } from '../render/fit.ts';
import { md } from '../render/markdown.ts';
import type { Message } from '../render/message.ts';
import { erasureReport } from '../render/privacy.ts';
import { APOLOGIES } from '../render/trouble.ts';
import { StorageError, type StoredGame } from '../store/store.ts';
import type { Asker, Sitting } from '../table/sitting.ts';
import { CommandLog } from './command-log.ts';
import { askerOf, contextOf } from './context.ts';
import { explainError, explainRefusal } from './declining.ts';
import { isPastAnswering } from './delivery/failures.ts';
import type { Responder } from './delivery/responder.ts';
import { enact } from './enact.ts';
import { type Asked, askedBy, predates } from './invocation.ts';
import { senderOf } from './limits/limiter.ts';
import { mayPin } from './permissions.ts';
import { erase } from './privacy/erase.ts';
import { catchUp, publish } from './publish.ts';
import type { Services } from './services.ts';
import { broughtTo } from './strays.ts';

const TRY_AGAIN: Message = { text: md`That took too long to open. Please try it again.`, tone: 'plain' };

/** One slash command, button, menu or form, on its way from Discord to the channel. It runs in its channel's queue. */
export class Exchange {
  readonly #asked: Asked;
  readonly #asker: Asker;
  readonly #receivedAt = performance.now();
  readonly #line: CommandLog;
  #stored?: StoredGame;
  #homebrew?: string;
  #mayHavePostsWaiting = false;
  #erasing = false;

  constructor(
    private readonly services: Services,
    private readonly interaction: RepliableInteraction<'cached' | 'raw'>,
    private readonly responder: Responder,
  ) {
    this.#asked = askedBy(interaction);
    this.#asker = askerOf(interaction, services.now(), this.#asked.scene);
    this.#line = new CommandLog(services.log, interaction, this.#asked.command);
  }

  /** Runs the job that queues it, or else tells the user which limit it is over. */
  async withinLimits(job: () => Promise<void>): Promise<void> {
    const { demand } = COMMANDS.get(this.#asked.command) ?? {};
    await (this.services.limiter?.admit(senderOf(this.interaction), demand, job) ?? job())
      .catch((error: unknown) => this.#decline(error))
      .catch((error: unknown) => this.apologise(error));
  }

  /** Never throws: whatever goes wrong, the user is told and the game is as it was. */
  async run(): Promise<void> {
    await this.#carryOut()
      .catch((error: unknown) => this.#decline(error))
      .then(() => (this.#mayHavePostsWaiting ? catchUp(this.services, this.interaction, this.responder) : undefined))
      .catch((error: unknown) => this.apologise(error));
  }

  /** Does what needs other channels' queues, and so must wait until this one's has been left. Never throws. */
  async afterwards(): Promise<void> {
    if (this.#erasing) await this.#erase();
    this.#line.write(this.#stored?.id);
  }

  async #erase(): Promise<void> {
    await erase(this.services, this.#asker.user)
      .then((finished) => this.responder.privately(fit(erasureReport(finished)), true))
      .catch((error: unknown) => this.#decline(error))
      .catch((error: unknown) => this.apologise(error));
  }

  async apologise(error: unknown): Promise<void> {
    const { log } = this.services;
    if (isPastAnswering(error)) return this.#line.note({ outcome: 'expired', err: error });
    this.#line.note({ outcome: 'failed', err: error });
    await this.responder
      .privately(fit(APOLOGIES[error instanceof StorageError ? error.trouble : 'bug']))
      .catch((unsent: unknown) => log.warn({ err: unsent }, 'An apology did not get through.'));
  }

  async #carryOut(): Promise<void> {
    const { services, interaction } = this;
    const command = COMMANDS.get(this.#asked.command);
    if (!command) throw new InputError('That is not something this version of the bot can do. Try /look.');
    this.#stored = await services.triage.admit(this.#receivedAt, () =>
      services.store.load(interaction.channelId ?? ''),
    );
    // Where no game is running, the last posts of one that has ended may be.
    this.#mayHavePostsWaiting = this.#stored?.hasPendingPosts ?? true;
    // Scenes count from nought in every game, so that of an earlier game's button means nothing.
    if (this.#stored && this.#asker.scene !== undefined && predates(interaction, this.#stored.arrival))
      this.#asker.scene = BYGONE_SCENE;
    // In a channel that has a game, what would open another is refused for that reason.
    if (!this.#stored || command.demand !== 'game')
      await services.limiter?.requireRoom(interaction.guildId, command.demand);
    const context = await contextOf(services, interaction, this.#asker, this.#stored);
    this.#homebrew = context.homebrew;
    // Even a look at a game can roll its dice, which no replay would do. So a copy that was looked at is not played on.
    let untouched = context.sitting;
    const intent = await command.run(this.#asked.options, {
      ...context,
      get sitting() {
        untouched = undefined;
        return context.sitting;
      },
    });
    await this.#fulfil(intent, untouched, command.secretOptions);
    this.#line.note({ outcome: 'play' in intent ? 'played' : 'answered' });
  }

  async #fulfil(intent: Intent, untouched?: Sitting, secretOptions?: boolean): Promise<void> {
    const { services, interaction, responder } = this;
    if ('erase' in intent) {
      this.#erasing = true;
    } else if ('form' in intent) {
      if (!(await responder.form(intent.form))) await responder.privately(fit(TRY_AGAIN));
    } else if ('show' in intent) {
      await (intent.publicly
        ? responder.aloud(fit(intent.show))
        : responder.privately(fit(intent.show), intent.replacing));
      if (intent.card && this.#stored) await services.cards.raise(this.#stored, this.#asker.at, mayPin(interaction));
    } else if (intent.movingFrom) {
      const { movingFrom } = intent;
      // In the old channel's queue as well, so that neither a deadline nor another channel gets at the game meanwhile.
      await services.queue.run(movingFrom, async () => {
        this.#stored = await broughtTo(services, interaction.channelId ?? '', movingFrom);
        await this.#play(intent, undefined, secretOptions);
      });
    } else {
      await this.#play(intent, untouched, secretOptions);
    }
  }

  async #play(intent: Extract<Intent, { play: unknown }>, untouched?: Sitting, secretOptions?: boolean): Promise<void> {
    const { services, interaction, responder } = this;
    const { play, from: imported, movingFrom, reply } = intent;
    const stored = this.#stored;
    if (!stored && !imported && play.type !== 'start') throw new Refusal({ code: 'no-game' });
    const decided = await enact(services, play, this.#asker, { stored, untouched, imported, homebrew: this.#homebrew });
    this.#mayHavePostsWaiting = false;
    await publish(services, interaction, responder, {
      ...decided,
      movingFrom,
      secretOptions,
      reply: await reply?.(decided.sitting),
    });
  }

  /** Explains a refusal or a fault in the input, and throws anything else on. */
  async #decline(error: unknown): Promise<void> {
    const { services, interaction, responder } = this;
    this.#line.noteRefusal(error);
    if (!(error instanceof Refusal)) return responder.privately(fit(explainError(error)));
    // A repeat is often refused only because the first time round succeeded.
    if (await services.store.hasHandled(interaction.id)) return responder.abandon();
    // The copy that was refused may be half changed, so the explanation is drawn from a fresh one.
    const sitting = this.#stored && (await services.games.open(this.#stored, this.#asker));
    const pages = fit(explainRefusal(error, this.#asked, sitting));
    return error.reason.code === 'gate' ? responder.aloud(pages) : responder.privately(pages);
  }
}
