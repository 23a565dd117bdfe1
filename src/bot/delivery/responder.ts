import { MessageFlags, type REST, type RepliableInteraction, InteractionResponseType as Response } from 'discord.js';
import { type Form, type Page, TONES } from '../../render/message.ts';
import { isGone, isPastAnswering, Unconfirmed } from './failures.ts';
import { InteractionToken } from './interaction-token.ts';
import { requestOf } from './lanes.ts';
import { modalOf, type Payload, payloadOf } from './payload.ts';

/** Discord allows three seconds, of which the network takes some. */
export const PATIENCE = 1500;

const POSTED: Page = { text: 'Posted in the channel.', colour: TONES.plain, buttonRows: [], menus: [] };
const PRIVATE = { flags: MessageFlags.Ephemeral };

/** `thinking` is deferred, with its placeholder still to be filled. Nothing more can be said to one that is `closed`. */
type State = 'unanswered' | 'thinking' | 'answered' | 'closed';

/**
 * Answers one interaction in time, deferring privately if the answer is slow to come. A private page goes only where
 * it is flagged as private or into a message known to be so: whatever fails, it is lost rather than shown.
 */
export class Responder {
  #state: State = 'unanswered';
  #deferral?: Promise<void>;
  readonly #timer = setTimeout(() => this.#defer(), PATIENCE);
  readonly #token: InteractionToken;

  constructor(
    private readonly interaction: RepliableInteraction,
    rest: REST,
  ) {
    this.#token = new InteractionToken(rest, interaction);
  }

  /** Posts the public reply. Gives false if it is not in the channel and never will be, and throws if nobody can say. */
  async publicly(payload: Payload): Promise<boolean> {
    if (this.#claim() !== 'unanswered') return false;
    try {
      await this.#token.callBack(Response.ChannelMessageWithSource, requestOf(payload));
      return true;
    } catch (error) {
      if (error instanceof Unconfirmed) return this.#settleDoubt();
      if (isPastAnswering(error)) this.#state = 'closed';
      else this.#defer();
      return false;
    }
  }

  /** Shows everyone something that is no part of a game's record. */
  async aloud(pages: readonly Page[]): Promise<void> {
    const [first, ...rest] = pages;
    const replied = first && (await this.publicly(await payloadOf(first)));
    // A deferral is private, and the first follow-up would inherit that.
    if (!replied) await this.privately([POSTED]);
    if (this.#state === 'closed') return;
    for (const page of replied ? rest : pages) await this.#token.followUp(requestOf(await payloadOf(page)));
  }

  /** `replacing` puts the first page in place of the private message whose control was used, if one was. */
  async privately(pages: readonly Page[], replacing = false): Promise<void> {
    for (const page of pages) {
      const payload = await payloadOf(page);
      const state = this.#claim();
      if (state === 'closed') return;
      if (state === 'unanswered') await this.#reply(payload, replacing);
      else if (state === 'thinking') await this.#fillPlaceholder(payload);
      else await this.#token.whisper(payload);
    }
  }

  /** Gives false if it is too late: a form can only be the first answer. */
  async form(form: Form): Promise<boolean> {
    if (this.interaction.isModalSubmit() || this.#claim() !== 'unanswered') return false;
    await this.#answer(Response.Modal, { body: modalOf(form) });
    return true;
  }

  /** For when all there was to say has gone to the channel. */
  async finish(): Promise<void> {
    if (this.#claim() === 'unanswered') this.#defer();
    if (this.#state !== 'thinking') return;
    await this.#deferral;
    this.#state = 'answered';
    await this.#token.deleteOriginal();
  }

  /** For a repeat of an interaction that has had its answer. */
  abandon(): void {
    this.#claim();
    this.#state = 'closed';
  }

  /** Stops the clock, and says how things stood. */
  #claim(): State {
    clearTimeout(this.#timer);
    const state = this.#state;
    if (state === 'unanswered') this.#state = 'answered';
    return state;
  }

  #defer(): void {
    this.#state = 'thinking';
    this.#deferral = this.#token
      .callBack(Response.DeferredChannelMessageWithSource, { body: PRIVATE })
      .catch(async (error: unknown) => {
        // What answered it may have been a public reply, to an earlier copy of the interaction.
        if (!(error instanceof Unconfirmed) || (await this.#token.original()) !== 'private') throw error;
      });
    // Whoever answers next awaits it, and hears of any failure then.
    this.#deferral.catch(() => {});
  }

  /** An interaction takes one answer. So once Discord has taken or refused another, the reply cannot still be on its way. */
  async #settleDoubt(): Promise<boolean> {
    try {
      await this.#token
        .callBack(Response.DeferredChannelMessageWithSource, { body: PRIVATE })
        .catch((error: unknown) => {
          if (!isPastAnswering(error)) throw error;
        });
      const original = await this.#token.original();
      this.#state = ({ public: 'answered', private: 'thinking', none: 'closed' } as const)[original];
      return original === 'public';
    } catch (error) {
      throw new Unconfirmed(error);
    }
  }

  /** A first answer that need not be verified. One that Discord turns down leaves room for another. */
  async #answer(...callback: Parameters<InteractionToken['callBack']>): Promise<void> {
    this.#state = 'answered';
    try {
      await this.#token.callBack(...callback);
    } catch (error) {
      if (error instanceof Unconfirmed && isPastAnswering(error)) return;
      this.#state = isPastAnswering(error) ? 'closed' : 'unanswered';
      throw error;
    }
  }

  async #reply(payload: Payload, replacing: boolean): Promise<void> {
    const { interaction } = this;
    if (replacing && 'message' in interaction && interaction.message?.flags.has(MessageFlags.Ephemeral)) {
      try {
        return await this.#answer(Response.UpdateMessage, requestOf(payload));
      } catch (error) {
        if (!isGone(error)) throw error;
      }
    }
    await this.#answer(Response.ChannelMessageWithSource, requestOf(payload, PRIVATE));
  }

  async #fillPlaceholder(payload: Payload): Promise<void> {
    await this.#deferral;
    await this.#token.editOriginal(requestOf(payload)).catch((error: unknown) => {
      if (!isGone(error)) throw error;
      return this.#token.whisper(payload);
    });
    this.#state = 'answered';
  }
}
