import { createHash } from 'node:crypto';
import { type REST, Routes } from 'discord.js';
import { twice } from './failures.ts';
import { requestOf } from './lanes.ts';
import { type Payload, payloadOf } from './payload.ts';
import type { Rendition } from './posts.ts';

export async function drawn({ page, note }: Rendition): Promise<Payload> {
  const payload = await payloadOf(page);
  return note ? { ...payload, content: [payload.content, note].filter(Boolean).join('\n') } : payload;
}

/**
 * By the channel's id alone, which works for an archived thread that the client has never seen. For a few minutes
 * Discord takes a message with the same `key` for the same message, which makes a second try safe.
 */
export function send(rest: REST, channelId: string, payload: Payload, key: string): Promise<unknown> {
  const nonce = createHash('sha256').update(`${channelId} ${key}`).digest('base64url').slice(0, 25);
  return twice(() => rest.post(Routes.channelMessages(channelId), requestOf(payload, { nonce, enforce_nonce: true })));
}
