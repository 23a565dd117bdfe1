import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { InteractionContextType, InteractionType, InteractionResponseType as Response } from 'discord.js';
import { MINUTE } from './clock.ts';
import { invalidField, parseBody, Rejection } from './errors.ts';
import { type Files, MAX_FILE_BYTES } from './files.ts';
import type { Cause, Draft, Message, Messages } from './messages.ts';
import { channelPayload, memberPayload, messagePayload } from './payloads.ts';
import { type Callback, callbackSchema } from './schemas/callback.ts';
import { type Choice, type Option, suits } from './schemas/commands.ts';
import type { Form } from './schemas/components.ts';
import { BOT, botPermissions, type Place, type User, type World } from './world.ts';

/** Real time, since it measures the bot. */
const ANSWER_WITHIN_MS = 3000;
/** On the movable clock. */
const TOKEN_LIFE = 15 * MINUTE;

/** Something a user does, as their client sends it. */
export interface Action extends Place {
  type: Exclude<InteractionType, InteractionType.Ping>;
  data: object;
  command?: string;
  /** The option being completed. */
  focus?: Option;
  /** The message whose button or menu was used, directly or to open a form. */
  message?: Message;
}

export interface Interaction extends Action, Omit<Cause, 'type'> {
  token: string;
  createdAt: number;
  state: 'waiting' | 'answered' | 'missed';
  /** Resolves at the bot's callback, or when its three seconds are up. */
  done: Promise<void>;
  /** What `@original` means to its token. */
  original?: Message;
  choices?: Choice[];
}

export interface OpenForm {
  form: Form;
  opener: Interaction;
}

/** Interactions from their creation to the death of their tokens. */
export class Interactions extends EventEmitter<{ form: [OpenForm] }> {
  /** The form that each user has on screen. */
  readonly forms = new Map<User, OpenForm>();
  readonly #byToken = new Map<string, Interaction>();
  readonly #finishers = new Map<Interaction, () => void>();

  constructor(
    private readonly world: World,
    private readonly messages: Messages,
    private readonly files: Files,
  ) {
    super();
  }

  open(action: Action): Interaction {
    let resolve = (): void => {};
    const interaction: Interaction = {
      ...action,
      id: this.world.nextId(),
      token: randomUUID(),
      createdAt: this.world.clock.now(),
      state: 'waiting',
      done: new Promise((done) => {
        resolve = done;
      }),
    };
    const timer = setTimeout(() => this.#finish(interaction, 'missed'), ANSWER_WITHIN_MS);
    this.#finishers.set(interaction, () => {
      clearTimeout(timer);
      resolve();
    });
    this.#byToken.set(interaction.token, interaction);
    this.forms.delete(action.user);
    return interaction;
  }

  payload({ id, token, type, data, user, channel, message }: Interaction): object {
    return {
      id,
      token,
      type,
      data,
      version: 1,
      application_id: BOT.id,
      guild_id: channel.guild.id,
      channel_id: channel.id,
      channel: channelPayload(channel),
      member: memberPayload(this.world, user),
      message: message && messagePayload(message, this.files),
      app_permissions: String(botPermissions(channel)),
      attachment_size_limit: MAX_FILE_BYTES,
      locale: 'en-GB',
      guild_locale: 'en-GB',
      entitlements: [],
      authorizing_integration_owners: { 0: channel.guild.id },
      context: InteractionContextType.Guild,
    };
  }

  /** Takes an interaction's one callback. A rejected callback does not use it up. */
  answer(id: string, token: string, body: unknown, uploads: Draft['uploads']): [Interaction, Callback] {
    const interaction = this.#byToken.get(token);
    if (interaction?.id !== id || interaction.state === 'missed') throw new Rejection('unknownInteraction');
    if (interaction.state === 'answered') throw new Rejection('alreadyAcknowledged');
    const callback = parseBody(callbackSchema, body);
    if (!mayAnswer(interaction, callback.type)) throw invalidField('type', 'Not a response to this interaction.');
    this.#apply(interaction, callback, uploads);
    this.#finish(interaction, 'answered');
    return [interaction, callback];
  }

  withToken(token: string): Interaction | undefined {
    return this.#byToken.get(token);
  }

  /** The interaction behind a webhook token that is still good. */
  authorised(applicationId: string, token: string): Interaction {
    const interaction = this.#byToken.get(token);
    if (applicationId !== BOT.id || interaction?.state !== 'answered') throw new Rejection('unknownWebhook');
    if (this.world.clock.now() - interaction.createdAt > TOKEN_LIFE) throw new Rejection('expiredToken');
    return interaction;
  }

  close(): void {
    for (const interaction of this.#finishers.keys()) this.#finish(interaction, 'missed');
  }

  #apply(interaction: Interaction, callback: Callback, uploads: Draft['uploads']): void {
    const { channel, message, focus, user } = interaction;
    switch (callback.type) {
      case Response.ChannelMessageWithSource:
        interaction.original = this.messages.send(channel, { body: callback.data, uploads }, interaction);
        return;
      case Response.DeferredChannelMessageWithSource:
        interaction.original = this.messages.sendPlaceholder(channel, callback.data?.flags ?? 0, interaction);
        return;
      case Response.DeferredMessageUpdate:
        interaction.original = message;
        return;
      case Response.UpdateMessage:
        if (!message || !this.messages.find(channel, message.id)) throw new Rejection('unknownMessage');
        interaction.original = this.messages.edit(message, { body: callback.data, uploads });
        return;
      case Response.ApplicationCommandAutocompleteResult:
        if (!callback.data.choices.every((choice) => focus && suits(focus.type, choice))) {
          throw invalidField('data.choices', 'A choice has the wrong type for its option.');
        }
        interaction.choices = callback.data.choices;
        return;
      case Response.Modal: {
        const open = { form: callback.data, opener: interaction };
        this.forms.set(user, open);
        this.emit('form', open);
      }
    }
  }

  #finish(interaction: Interaction, state: Interaction['state']): void {
    interaction.state = state;
    this.#finishers.get(interaction)?.();
    this.#finishers.delete(interaction);
  }
}

function mayAnswer({ type, message }: Interaction, response: Callback['type']): boolean {
  const completing = type === InteractionType.ApplicationCommandAutocomplete;
  if (completing || response === Response.ApplicationCommandAutocompleteResult) {
    return completing && response === Response.ApplicationCommandAutocompleteResult;
  }
  if (response === Response.Modal) return type !== InteractionType.ModalSubmit;
  if (response === Response.UpdateMessage || response === Response.DeferredMessageUpdate) return message !== undefined;
  return true;
}
