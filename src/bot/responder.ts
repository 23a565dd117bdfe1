import { DiscordAPIError, MessageFlags, RESTJSONErrorCodes, type RepliableInteraction } from 'discord.js';
import { type Form, type Page, TONES } from '../render/message.ts';
import { modalOf, payloadOf } from './payload.ts';

/** Discord allows three seconds, of which the network takes some. */
export const PATIENCE = 1500;

const POSTED: Page = { text: 'Posted in the channel.', colour: TONES.plain, buttonRows: [], menus: [] };

/** Whether Discord turned an answer down because the interaction has had one, or has waited too long for it. */
export function isPastAnswering(error: unknown): boolean {
  const { InteractionHasAlreadyBeenAcknowledged: repeated, UnknownInteraction: expired } = RESTJSONErrorCodes;
  return error instanceof DiscordAPIError && (error.code === repeated || error.code === expired);
}

/** Answers one interaction in time, deferring privately if the answer is slow to come. */
export class Responder {
  /** `thinking` is deferred, with its placeholder still to be filled. */
  #state: 'unanswered' | 'thinking' | 'answered' = 'unanswered';
  #deferral?: Promise<unknown>;
  readonly #timer: NodeJS.Timeout;

  constructor(private readonly interaction: RepliableInteraction) {
    this.#timer = setTimeout(() => {
      this.#state = 'thinking';
      this.#deferral = interaction.deferReply({ flags: MessageFlags.Ephemeral });
      // Whoever answers next awaits it, and hears of any failure then.
      this.#deferral.catch(() => {});
    }, PATIENCE);
  }

  /** Posts a page as the public reply. Gives false, having sent nothing, if it is too late for one. */
  async publicly(page: Page): Promise<boolean> {
    const payload = await payloadOf(page);
    if (this.#claim() !== 'unanswered') return false;
    await this.interaction.reply(payload);
    return true;
  }

  /** Shows everyone something that is no part of a game's record. */
  async aloud(pages: readonly Page[]): Promise<void> {
    const [first, ...rest] = pages;
    const replied = first && (await this.publicly(first));
    // A deferral is private, and the first follow-up would inherit that.
    if (!replied) await this.privately([POSTED]);
    for (const page of replied ? rest : pages) await this.interaction.followUp(await payloadOf(page));
  }

  /** `replacing` puts the first page in place of the private message whose control was used, if one was. */
  async privately(pages: readonly Page[], replacing = false): Promise<void> {
    const { interaction } = this;
    for (const page of pages) {
      const payload = await payloadOf(page);
      const state = this.#claim();
      await this.#deferral;
      if (state === 'thinking') {
        this.#state = 'answered';
        await interaction.editReply(payload);
      } else if (state === 'answered') {
        await interaction.followUp({ ...payload, flags: MessageFlags.Ephemeral });
      } else if (replacing && 'update' in interaction && interaction.message?.flags.has(MessageFlags.Ephemeral)) {
        await interaction.update({ ...payload, attachments: [] });
      } else {
        await interaction.reply({ ...payload, flags: MessageFlags.Ephemeral });
      }
    }
  }

  /** Gives false if it is too late: a form can only be the first answer. */
  async form(form: Form): Promise<boolean> {
    const { interaction } = this;
    if (interaction.isModalSubmit() || this.#claim() !== 'unanswered') return false;
    await interaction.showModal(modalOf(form));
    return true;
  }

  /** For when all there was to say has gone to the channel. */
  async finish(): Promise<void> {
    const state = this.#claim();
    if (state === 'answered') return;
    this.#state = 'answered';
    await (this.#deferral ?? this.interaction.deferReply({ flags: MessageFlags.Ephemeral }));
    await this.interaction.deleteReply();
  }

  /** For a repeat of an interaction that has had its answer. */
  abandon(): void {
    this.#claim();
  }

  /** Stops the clock, and says how things stood. */
  #claim(): 'unanswered' | 'thinking' | 'answered' {
    clearTimeout(this.#timer);
    const state = this.#state;
    if (state === 'unanswered') this.#state = 'answered';
    return state;
  }
}
