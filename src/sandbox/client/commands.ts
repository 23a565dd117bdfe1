import { InteractionType, ApplicationCommandOptionType as OptionType, PermissionFlagsBits } from 'discord.js';
import { InputError } from '../../input-error.ts';
import { fold } from '../../rules/names.ts';
import type { Action } from '../discord/interactions.ts';
import type { Choice } from '../discord/schemas/commands.ts';
import { type CommandLine, parseCommandLine, type Runnable, runnables, type TypedValue } from './command-line.ts';
import { fixedChoices, optionValue } from './option-values.ts';
import { type Client, Resolver } from './resolver.ts';

/** The commands that Discord shows this user. */
export function offeredCommands({ discord: { world }, user }: Client): Runnable[] {
  const held = world.permissionsOf(user);
  return runnables(
    world.commands.filter(({ default_member_permissions: permissions }) => {
      const needed = permissions === '0' ? PermissionFlagsBits.Administrator : BigInt(permissions ?? 0);
      return (held & needed) === needed;
    }),
  );
}

/** The user sends a slash command. */
export function runCommand(client: Client, line: string): Action {
  const { runnable, values } = parseCommandLine(offeredCommands(client), line);
  const missing = runnable.options.filter((option) => option.required && !values.some((v) => v.option === option));
  if (missing.length > 0) {
    throw new InputError(`/${runnable.name} needs ${missing.map(({ name }) => `${name}:`).join(' and ')}`);
  }
  const resolver = new Resolver(client);
  const options = values.map((typed) => finished(typed, resolver));
  return action(client, runnable, options, resolver);
}

/** The value under the cursor, which is at the end of the line. */
export function focusOf({ runnable, values }: CommandLine, line: string): TypedValue | undefined {
  const [option] = runnable.options;
  const focus = values.at(-1) ?? (option && { option, text: '', start: line.length });
  return focus && { ...focus, text: focus.text.replace(/^["“]/, '') };
}

/** The user has typed this much. Gives the question for the bot, or the answer if the client has a fixed list. */
export function completeCommand(client: Client, line: string): Action | Choice[] {
  const parsed = parseCommandLine(offeredCommands(client), line);
  const focus = focusOf(parsed, line);
  if (!focus) throw new InputError(`/${parsed.runnable.name} has no options to complete.`);
  const { option, text } = focus;
  if (!option.autocomplete) {
    const choices = fixedChoices(option);
    if (choices.length === 0) throw new InputError(`${option.name}: of /${parsed.runnable.name} has no autocomplete.`);
    return choices.filter(({ name }) => fold(name).includes(fold(text)));
  }
  const resolver = new Resolver(client);
  const others = parsed.values.filter(
    (typed) => typed.option !== option && typed.option.type !== OptionType.Attachment,
  );
  const options = [
    ...others.map((typed) => finished(typed, resolver)),
    { name: option.name, type: option.type, value: text, focused: true },
  ];
  const question = action(client, parsed.runnable, options, resolver);
  return { ...question, type: InteractionType.ApplicationCommandAutocomplete, focus: option };
}

function finished({ option, text }: TypedValue, resolver: Resolver): object {
  return { name: option.name, type: option.type, value: optionValue(option, text, resolver) };
}

function action({ user, channel }: Client, runnable: Runnable, values: object[], { resolved }: Resolver): Action {
  if (channel.thread?.archived) throw new InputError('An archived thread takes no commands.');
  const { id, name, type } = runnable.command;
  const options = runnable.branches.reduceRight<object[]>(
    (inner, branch) => [{ name: branch.name, type: branch.type, options: inner }],
    values,
  );
  const data = { id, name, type, options, resolved };
  return { type: InteractionType.ApplicationCommand, user, channel, command: runnable.name, data };
}
