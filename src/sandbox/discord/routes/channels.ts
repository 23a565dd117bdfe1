import { MessageFlags, PermissionFlagsBits as Permission } from 'discord.js';
import { z } from 'zod';
import { MINUTE } from '../clock.ts';
import { invalidField, parseBody, Rejection } from '../errors.ts';
import type { Files } from '../files.ts';
import type { Draft, Message, Messages } from '../messages.ts';
import { channelPayload, messagePayload } from '../payloads.ts';
import { draftOf, type Routes } from '../rest.ts';
import { snowflake } from '../schemas/text.ts';
import { botPermissions, type Channel, type World } from '../world.ts';

const CHANNEL = '/channels/{channel_id}';
const MAX_PINS = 250;
/** Discord promises only "a few minutes". */
const NONCE_LIFE = 2 * MINUTE;

const pageSchema = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(50),
  before: snowflake.transform(BigInt).optional(),
  after: snowflake.transform(BigInt).optional(),
});

function may(channel: Channel, permissions: bigint): boolean {
  return (botPermissions(channel) & permissions) === permissions;
}

function demand(channel: Channel, permissions: bigint): void {
  if (!may(channel, permissions)) throw new Rejection('missingPermissions');
}

function checkContents(channel: Channel, { body, uploads }: Draft): void {
  if (channel.thread?.locked) throw new Rejection('threadLocked');
  if (body.embeds?.length) demand(channel, Permission.EmbedLinks);
  if (uploads.size > 0) demand(channel, Permission.AttachFiles);
  if ((body.flags ?? 0) & MessageFlags.Ephemeral) throw invalidField('flags', 'Only a reply can be ephemeral.');
}

/** What the bot does in a channel under its own token and permissions. */
export function channelRoutes(world: World, messages: Messages, files: Files): Routes {
  const byNonce = new Map<string, Message>();
  const payload = (message: Message): object => messagePayload(message, files);

  function viewable(channelId: string): Channel {
    const channel = world.channels.get(channelId);
    if (!channel) throw new Rejection('unknownChannel');
    if (channel.guild.absence === 'unavailable') throw new Rejection('unavailable');
    if (channel.guild.absence || !may(channel, Permission.ViewChannel)) throw new Rejection('missingAccess');
    return channel;
  }

  function existing(channelId: string, id: string): Message {
    const message = messages.find(viewable(channelId), id);
    if (!message || message.viewer) throw new Rejection('unknownMessage');
    return message;
  }

  function changeable(channelId: string, id: string): Message {
    const message = existing(channelId, id);
    if (message.channel.thread?.archived) throw new Rejection('threadArchived');
    return message;
  }

  function history(channel: Channel): Message[] {
    return may(channel, Permission.ReadMessageHistory) ? messages.visible(channel) : [];
  }

  function post(channel: Channel, draft: Draft): Message {
    const { nonce, enforce_nonce, message_reference: reference } = draft.body;
    demand(channel, channel.thread ? Permission.SendMessagesInThreads : Permission.SendMessages);
    checkContents(channel, draft);
    if (reference) {
      demand(channel, Permission.ReadMessageHistory);
      const found = messages.find(channel, reference.message_id);
      if (!found && reference.fail_if_not_exists !== false) throw invalidField('message_reference', 'Unknown message');
    }
    // A nonce belongs to its author, not to a channel.
    const earlier = enforce_nonce ? byNonce.get(String(nonce)) : undefined;
    if (earlier && world.clock.now() - earlier.sentAt <= NONCE_LIFE) return earlier;
    const message = messages.send(channel, draft);
    if (nonce) byNonce.set(String(nonce), message);
    if (channel.thread) channel.thread.archived = false;
    return message;
  }

  return {
    [`GET ${CHANNEL}`]: (_, channelId) => channelPayload(viewable(channelId)),
    [`POST ${CHANNEL}/messages`]: (call, channelId) => {
      const channel = viewable(channelId);
      const draft = draftOf(call);
      return { ...payload(post(channel, draft)), nonce: draft.body.nonce };
    },
    [`GET ${CHANNEL}/messages`]: ({ query }, channelId) => {
      const { limit, before, after } = parseBody(pageSchema, Object.fromEntries(query));
      const all = history(viewable(channelId)).filter(({ id }) => before === undefined || BigInt(id) < before);
      const page = after === undefined ? all.slice(-limit) : all.filter(({ id }) => BigInt(id) > after).slice(0, limit);
      return page.reverse().map(payload);
    },
    [`GET ${CHANNEL}/messages/pins`]: (_, channelId) => {
      const pins = history(viewable(channelId))
        .flatMap((message) => (message.pinnedAt === undefined ? [] : { message, at: message.pinnedAt }))
        .sort((a, b) => b.at - a.at);
      const items = pins.map(({ message, at }) => ({
        pinned_at: new Date(at).toISOString(),
        message: payload(message),
      }));
      return { items: items.slice(0, 50), has_more: items.length > 50 };
    },
    [`PUT ${CHANNEL}/messages/pins/{message_id}`]: (_, channelId, id) => {
      const message = changeable(channelId, id);
      demand(message.channel, Permission.PinMessages);
      const others = messages.visible(message.channel).filter((other) => other !== message && other.pinnedAt);
      if (others.length >= MAX_PINS) throw new Rejection('tooManyPins');
      message.pinnedAt ??= world.clock.now();
      return undefined;
    },
    [`DELETE ${CHANNEL}/messages/pins/{message_id}`]: (_, channelId, id) => {
      const message = changeable(channelId, id);
      demand(message.channel, Permission.PinMessages);
      message.pinnedAt = undefined;
      return undefined;
    },
    [`GET ${CHANNEL}/messages/{message_id}`]: (_, channelId, id) => {
      if (!may(viewable(channelId), Permission.ReadMessageHistory)) throw new Rejection('missingAccess');
      return payload(existing(channelId, id));
    },
    [`PATCH ${CHANNEL}/messages/{message_id}`]: (call, channelId, id) => {
      const message = changeable(channelId, id);
      const draft = draftOf(call);
      checkContents(message.channel, draft);
      return payload(messages.edit(message, draft));
    },
    [`DELETE ${CHANNEL}/messages/{message_id}`]: (_, channelId, id) => void messages.delete(existing(channelId, id)),
  };
}
