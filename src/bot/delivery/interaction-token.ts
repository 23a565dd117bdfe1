import {
  type BaseInteraction,
  type InteractionResponseType,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
  type RequestData,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import { hasCode, twice } from './failures.ts';
import { requestOf } from './lanes.ts';
import type { Payload } from './payload.ts';

const flagsSchema = z.object({ flags: z.int().default(0) });

/** The requests that an interaction's token allows. Each is made again, if that is harmless, when Discord fails to answer. */
export class InteractionToken {
  readonly #callback: `/${string}`;
  readonly #webhook: `/${string}`;
  readonly #original: `/${string}`;

  constructor(
    private readonly rest: REST,
    { id, applicationId, token }: BaseInteraction,
  ) {
    this.#callback = Routes.interactionCallback(id, token);
    this.#webhook = Routes.webhook(applicationId, token);
    this.#original = Routes.webhookMessage(applicationId, token);
  }

  async callBack(type: InteractionResponseType, { body: data, files }: RequestData): Promise<void> {
    await twice(() => this.rest.post(this.#callback, { auth: false, body: { type, data }, files }));
  }

  /** Who can see the interaction's answer, if it has had one. */
  async original(): Promise<'public' | 'private' | 'none'> {
    try {
      const { flags } = flagsSchema.parse(await twice(() => this.rest.get(this.#original, { auth: false })));
      return flags & MessageFlags.Ephemeral ? 'private' : 'public';
    } catch (error) {
      if (hasCode(error, RESTJSONErrorCodes.UnknownWebhook)) return 'none';
      throw error;
    }
  }

  async editOriginal(request: RequestData): Promise<void> {
    await twice(() => this.rest.patch(this.#original, { ...request, auth: false }));
  }

  async deleteOriginal(): Promise<void> {
    await twice(() => this.rest.delete(this.#original, { auth: false }));
  }

  /** Tried only once, since a follow-up takes no nonce. */
  async followUp(request: RequestData): Promise<void> {
    await this.rest.post(this.#webhook, { ...request, auth: false });
  }

  /** A private follow-up, which is better seen twice than never. */
  whisper(payload: Payload): Promise<void> {
    return twice(() => this.followUp(requestOf(payload, { flags: MessageFlags.Ephemeral })));
  }
}
