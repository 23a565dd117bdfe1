import type { Client } from '../client/resolver.ts';
import { type Attachment, isPicture } from '../discord/files.ts';
import { attachmentAt, type Message } from '../discord/messages.ts';
import type { Embed } from '../discord/schemas/message.ts';
import type { User } from '../discord/world.ts';
import type { MessageView, View } from './protocol.ts';

const MESSAGES_SHOWN = 200;

export function viewOf({ discord, user, channel }: Client): View {
  const messages = discord.messages.visible(channel, user).slice(-MESSAGES_SHOWN);
  return {
    now: discord.clock.now(),
    channel: channel.name,
    users: [...discord.world.users.values()],
    messages: messages.map((message) => messageView(message, user)),
    form: discord.interactions.forms.get(user)?.form,
  };
}

function urlOf({ id }: Attachment): string {
  return `/files/${id}`;
}

function messageView(message: Message, reader: User): MessageView {
  const { id, sentAt, cause, content, components, attachments, loading } = message;
  const loose = new Set(attachments);
  // A picture from anywhere else is dropped, since the page fetches nothing from other hosts.
  const embedded = (picture: Embed['image']): Embed['image'] => {
    const file = picture && attachmentAt(picture.url, attachments);
    if (file) loose.delete(file);
    return file && { url: urlOf(file) };
  };
  const embeds = message.embeds.map((embed) => ({
    ...embed,
    image: embedded(embed.image),
    thumbnail: embedded(embed.thumbnail),
  }));
  return {
    id,
    sentAt,
    command: cause?.command ? { user: cause.user.name, name: cause.command } : undefined,
    content,
    embeds,
    components,
    files: Array.from(loose, (file) => ({
      name: file.name,
      url: urlOf(file),
      size: file.bytes.length,
      picture: isPicture(file),
    })),
    ephemeral: message.viewer !== undefined,
    edited: message.editedAt !== undefined,
    loading,
    notifiesViewer: message.pings.includes(reader.name),
  };
}
