import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import { matching } from '../../rules/names.ts';
import { type CommandLine, findRunnable, parseCommandLine, quote, type Runnable } from '../client/command-line.ts';
import { completeCommand, focusOf, offeredCommands } from '../client/commands.ts';
import { fixedChoices } from '../client/option-values.ts';
import type { Client } from '../client/resolver.ts';
import type { Choice, Option } from '../discord/schemas/commands.ts';
import type { Suggestion } from './protocol.ts';

/** The list above the message box: commands until one is named, then values for its options and their names. */
export async function suggest(client: Client, line: string): Promise<Suggestion[]> {
  const commands = offeredCommands(client);
  // `/go` is a command, but may still become `/gossip`: only a space after it settles which.
  if (!findRunnable(commands, line.replace(/\S+$/, ''))) return commandSuggestions(commands, line);
  const parsed = parseCommandLine(commands, line);
  return [...(await valueSuggestions(client, parsed, line)), ...optionSuggestions(parsed, line)];
}

function commandSuggestions(commands: Runnable[], line: string): Suggestion[] {
  const begun = commands.filter(({ name }) => `/${name}`.startsWith(line.toLowerCase()));
  const found = begun.length > 0 ? begun : matching(line, commands, ({ name }) => [name]);
  return found
    .map(({ name, description }) => ({ label: `/${name}`, detail: description, line: `/${name} ` }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

async function valueSuggestions(client: Client, parsed: CommandLine, line: string): Promise<Suggestion[]> {
  const focus = focusOf(parsed, line);
  if (!focus || (focus.text && line.endsWith(' '))) return [];
  const choices = await choicesFor(client, focus.option, focus.text, line);
  return choices.map(({ name, value }) => ({
    label: name,
    line: `${line.slice(0, focus.start)}${quote(`${value}`)} `,
  }));
}

async function choicesFor(client: Client, option: Option, typed: string, line: string): Promise<Choice[]> {
  if (option.type === OptionType.User) {
    const names = Array.from(client.discord.world.users.values(), ({ name }) => name);
    return (typed ? matching(typed, names, (name) => [name]) : names).map((name) => ({ name, value: name }));
  }
  if (!option.autocomplete && fixedChoices(option).length === 0) return [];
  const question = completeCommand(client, line);
  if (Array.isArray(question)) return question;
  const interaction = client.discord.interact(question);
  await interaction.done;
  return interaction.choices ?? [];
}

function optionSuggestions({ runnable, values }: CommandLine, line: string): Suggestion[] {
  const last = values.at(-1);
  if (last?.text === '') return [];
  const begun = /\S*$/.exec(line)?.[0] ?? '';
  const before = line.slice(0, line.length - begun.length);
  const given = values.filter(({ start }) => start < before.length).map(({ option }) => option);
  return runnable.options
    .filter((option) => !given.includes(option) && option.name.startsWith(begun.toLowerCase()))
    .map(({ name, description, required, type }) => ({
      label: `${name}:`,
      detail: required ? `${description} (required)` : description,
      line: `${before}${name}:`,
      upload: type === OptionType.Attachment,
    }));
}
