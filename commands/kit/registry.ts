import { SlashCommandBuilder, type SlashCommandSubcommandBuilder } from '@discordjs/builders';
import { InteractionContextType, type RESTPostAPIApplicationCommandsJSONBody } from 'discord.js';
import { helpAbout } from '../help.ts';
import * as all from '../index.ts';
import type { Command } from './command.ts';

export const COMMANDS: ReadonlyMap<string, Command> = new Map(
  [...Object.values(all), helpAbout(Object.values(all))].map((command) => [command.name, command]),
);

const GROUPS: Record<string, string> = {
  dungeon: 'Build and change the map and its key',
  game: 'Start and run the game in this channel',
  homebrew: "This server's own monsters, spells, items, classes and tables",
  open: 'Open a door or a chest',
  ref: "The referee's hands",
  shop: 'Buy and sell in town',
  stock: 'Roll the contents of unkeyed rooms',
};

function describe<Builder extends SlashCommandBuilder | SlashCommandSubcommandBuilder>(
  builder: Builder,
  name: string,
  command: Command,
): Builder {
  builder.setName(name).setDescription(command.description ?? name);
  for (const [option, { addTo, required }] of Object.entries(command.options)) addTo(builder, option, required);
  return builder;
}

/** The slash commands as Discord is told of them. */
export function definitions(): RESTPostAPIApplicationCommandsJSONBody[] {
  const builders = new Map<string, SlashCommandBuilder>();
  for (const command of COMMANDS.values()) {
    if (!command.description) continue;
    const [name = '', subcommand] = command.name.split(' ');
    const builder = builders.get(name) ?? new SlashCommandBuilder().setContexts(InteractionContextType.Guild);
    builders.set(name, builder);
    if (!subcommand) describe(builder, name, command);
    else
      builder
        .setName(name)
        .setDescription(GROUPS[name] ?? name)
        .addSubcommand((sub) => describe(sub, subcommand, command));
  }
  return Array.from(builders.values(), (builder) => builder.toJSON());
}
