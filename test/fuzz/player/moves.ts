import { ComponentType, InteractionType, ApplicationCommandOptionType as OptionType } from 'discord.js';
import type { Runnable } from '../../../src/sandbox/client/command-line.ts';
import { type Client, Resolver } from '../../../src/sandbox/client/resolver.ts';
import type { Action } from '../../../src/sandbox/discord/interactions.ts';
import type { Message } from '../../../src/sandbox/discord/messages.ts';

export type Value = string | number | boolean;

/** With a `focus`, it asks for that option's autocomplete. Users and files go by name. */
export interface Slash {
  user: string;
  slash: string;
  options: Record<string, Value>;
  focus?: string;
}

/** `on` counts the messages that the channel has had, so that the same move can be made in another. */
export interface Press {
  user: string;
  press: string;
  picked?: string;
  on: number;
}

export interface Submit {
  user: string;
  submit: string;
  fields: Record<string, string>;
  on?: number;
}

export type Move = Slash | Press | Submit | { hours: number };

function slashAction(client: Client, { slash, options, focus }: Slash, runnable: Runnable): Action {
  const resolver = new Resolver(client);
  const values = runnable.options
    .filter(({ name }) => name in options)
    .map(({ name, type }) => {
      const given = options[name];
      if (type === OptionType.User) return { name, type, value: resolver.user(String(given)) };
      if (type === OptionType.Attachment) return { name, type, value: resolver.file(String(given)) };
      return { name, type, value: given, focused: name === focus || undefined };
    });
  const { id, name, type } = runnable.command;
  const nested = runnable.branches.reduceRight<object[]>(
    (inner, branch) => [{ name: branch.name, type: branch.type, options: inner }],
    values,
  );
  return {
    type: focus ? InteractionType.ApplicationCommandAutocomplete : InteractionType.ApplicationCommand,
    user: client.user,
    channel: client.channel,
    command: slash,
    focus: runnable.options.find((option) => option.name === focus),
    data: { id, name, type, options: nested, resolved: resolver.resolved },
  };
}

/** A move as Discord passes it on. Unlike the sandbox's client, this lets through ids and text that no honest one sends. */
export function actionOf(
  client: Client,
  move: Slash | Press | Submit,
  slashCommands: ReadonlyMap<string, Runnable>,
  messages: readonly Message[],
): Action {
  if ('slash' in move) return slashAction(client, move, slashCommands.get(move.slash));
  const place = { user: client.user, channel: client.channel, message: messages[move.on] };
  if ('press' in move) {
    const control =
      move.picked === undefined
        ? { component_type: ComponentType.Button }
        : { component_type: ComponentType.StringSelect, values: [move.picked] };
    return { ...place, type: InteractionType.MessageComponent, data: { custom_id: move.press, ...control } };
  }
  const components = Object.entries(move.fields).map(([custom_id, value]) => ({
    type: ComponentType.Label,
    component: { type: ComponentType.TextInput, custom_id, value },
  }));
  return { ...place, type: InteractionType.ModalSubmit, data: { custom_id: move.submit, components } };
}
