import { InteractionType, ApplicationCommandOptionType as OptionType, PermissionsBitField } from 'discord.js';
import type { Action } from '../../../src/sandbox/discord/interactions.ts';
import { botPermissions, type World } from '../../../src/sandbox/discord/world.ts';

function optionsOf({ options = [], resolved }) {
  const branch = options[0]?.type === OptionType.Subcommand ? options[0] : undefined;
  const given = branch?.options ?? options;
  for (const option of given) {
    const file = option.type === OptionType.Attachment && resolved.attachments[option.value];
    if (file) option.attachment = { ...file, name: file.filename };
  }
  return {
    data: options,
    getSubcommand: () => branch?.name ?? null,
    getFocused: () => given.find(({ focused }) => focused),
  };
}

/** What the bot reads of a discord.js interaction, and nothing that could answer one. */
export function bareInteraction({ type, data, user, channel, message }: Action, world: World) {
  const { name, custom_id: customId, values, components = [] } = data as Record<string, never>;
  const fields = components.map(({ component }) => ({ ...component, customId: component.custom_id }));
  return {
    id: world.nextId(),
    user,
    guildId: channel.guild.id,
    channelId: channel.id,
    memberPermissions: new PermissionsBitField(world.permissionsOf(user)),
    appPermissions: new PermissionsBitField(botPermissions(channel)),
    isChatInputCommand: () => type === InteractionType.ApplicationCommand,
    isStringSelectMenu: () => values !== undefined,
    isModalSubmit: () => type === InteractionType.ModalSubmit,
    ...(name ? { commandName: name, options: optionsOf(data as never) } : { customId, values, message }),
    fields: { fields },
  };
}
