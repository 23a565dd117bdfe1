import { ChannelType, MessageFlags, MessageType } from 'discord.js';
import type { Files } from './files.ts';
import { attachmentAt, type Message } from './messages.ts';
import type { Embed } from './schemas/message.ts';
import { BOT, type Channel, type Guild, MEMBER_PERMISSIONS, type User, type World } from './world.ts';

const LONG_AGO = '2020-01-01T00:00:00.000Z';

export function userPayload(user: User): object {
  const { id, name } = user;
  return { id, username: name.toLowerCase(), global_name: name, discriminator: '0', avatar: null, bot: user === BOT };
}

export function memberPayload(world: World, user: User): object {
  const permissions = String(world.permissionsOf(user));
  return { user: userPayload(user), roles: [], joined_at: LONG_AGO, deaf: false, mute: false, flags: 0, permissions };
}

export function channelPayload({ id, name, guild, thread }: Channel): object {
  const common = { id, name, guild_id: guild.id, flags: 0 };
  if (!thread) return { ...common, type: ChannelType.GuildText, position: 0, permission_overwrites: [] };
  const { parent, archived, locked } = thread;
  const thread_metadata = { archived, locked, auto_archive_duration: 1440, archive_timestamp: LONG_AGO };
  return { ...common, type: ChannelType.PublicThread, parent_id: parent.id, thread_metadata };
}

export function guildPayload(world: World, guild: Guild): object {
  const channels = [...world.channels.values()].filter((channel) => channel.guild === guild);
  const everyone = { id: guild.id, name: '@everyone', permissions: String(MEMBER_PERMISSIONS), position: 0 };
  return {
    ...guild,
    owner_id: (world.owner ?? BOT).id,
    unavailable: false,
    joined_at: LONG_AGO,
    roles: [everyone],
    emojis: [],
    stickers: [],
    members: [memberPayload(world, BOT)],
    channels: channels.filter(({ thread }) => !thread).map(channelPayload),
    threads: channels.filter(({ thread }) => thread && !thread.archived).map(channelPayload),
  };
}

export function messagePayload(message: Message, files: Files): object {
  const { id, channel, cause, content, components, attachments, editedAt } = message;
  const hosted = (picture: Embed['image']): Embed['image'] => {
    const file = picture && attachmentAt(picture.url, attachments);
    return file ? { url: files.url(file) } : picture;
  };
  return {
    id,
    type: cause?.command ? MessageType.ChatInputCommand : MessageType.Default,
    channel_id: channel.id,
    author: userPayload(message.author ?? BOT),
    content,
    embeds: message.embeds.map((embed) => ({
      ...embed,
      type: 'rich',
      image: hosted(embed.image),
      thumbnail: hosted(embed.thumbnail),
    })),
    components,
    attachments: attachments.map((attachment) => files.payload(attachment)),
    flags: (message.viewer ? MessageFlags.Ephemeral : 0) | (message.loading ? MessageFlags.Loading : 0),
    timestamp: new Date(message.sentAt).toISOString(),
    edited_timestamp: editedAt === undefined ? null : new Date(editedAt).toISOString(),
    pinned: message.pinnedAt !== undefined,
    tts: false,
    mention_everyone: false,
    mentions: [],
    mention_roles: [],
    ...(cause && {
      webhook_id: BOT.id,
      application_id: BOT.id,
      interaction_metadata: {
        id: cause.id,
        type: cause.type,
        user: userPayload(cause.user),
        authorizing_integration_owners: { 0: channel.guild.id },
      },
    }),
  };
}
