import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  ComponentType,
  type RepliableInteraction,
} from 'discord.js';
import { fromCustomId } from '../render/custom-id.ts';
import { wellFormed } from '../rules/well-formed.ts';

/** A slash command, a button, a menu or a form, in the one shape that all of them take from here on. */
export interface Asked {
  command: string;
  options: Record<string, unknown>;
  scene?: number;
}

function mended(given: [string, unknown][]): Record<string, unknown> {
  return Object.fromEntries(
    given.map(([name, value]) => [name, typeof value === 'string' ? wellFormed(value) : value]),
  );
}

export function typedCommand({ commandName, options }: ChatInputCommandInteraction | AutocompleteInteraction): Asked {
  const subcommand = options.getSubcommand(false);
  const given = subcommand ? (options.data[0]?.options ?? []) : options.data;
  return {
    command: subcommand ? `${commandName} ${subcommand}` : commandName,
    // A bot can hold no place at the table, so its id never gets as far as a game.
    options: mended(
      given.map(({ name, value, attachment, user }) => [name, attachment ?? (user?.bot ? 'bot' : value)]),
    ),
  };
}

export function askedBy(interaction: RepliableInteraction): Asked {
  if (interaction.isChatInputCommand()) return typedCommand(interaction);
  if (!('customId' in interaction)) return { command: '', options: {} };
  const { options = {}, ...asked } = fromCustomId(
    interaction.customId,
    interaction.isStringSelectMenu() ? interaction.values[0] : undefined,
  );
  for (const field of interaction.isModalSubmit() ? interaction.fields.fields.values() : []) {
    if (field.type === ComponentType.TextInput && field.value.trim()) options[field.customId] = field.value;
  }
  return { ...asked, options: mended(Object.entries(options)) };
}

/** Whether the control that was used is on a message older than this id. Discord's ids grow with time. */
export function predates(interaction: RepliableInteraction, id: string): boolean {
  return 'message' in interaction && Number(interaction.message?.id) < Number(id);
}
