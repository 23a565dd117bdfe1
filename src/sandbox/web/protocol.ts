import { z } from 'zod';
import type { Form, Row } from '../discord/schemas/components.ts';
import type { Embed } from '../discord/schemas/message.ts';

const line = z.string().max(25_000);

/** What the page asks of the server, on behalf of one user. */
export const requestSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('join') }),
  z.object({ kind: z.literal('command'), line }),
  z.object({ kind: z.literal('suggest'), line }),
  z.object({ kind: z.literal('control'), messageId: z.string(), customId: z.string(), values: z.array(z.string()) }),
  z.object({ kind: z.literal('submit'), answers: z.record(z.string(), z.array(z.string())) }),
  z.object({ kind: z.literal('dismiss') }),
  z.object({ kind: z.literal('wait'), hours: z.number().positive().max(168) }),
]);
export type PageRequest = z.infer<typeof requestSchema>;

export interface Suggestion {
  label: string;
  detail?: string;
  /** The whole line once the suggestion is taken. */
  line: string;
  /** Taking it opens the file chooser. */
  upload?: boolean;
}

export interface PageReply {
  /** Why Discord's client would not send this. */
  refusal?: string;
  /** What the bot did wrong. */
  faults?: string[];
  suggestions?: Suggestion[];
}

export interface FileView {
  name: string;
  url: string;
  size: number;
  picture: boolean;
}

export interface MessageView {
  id: string;
  sentAt: number;
  /** Who used which slash command, if this answers one. */
  command?: { user: string; name: string };
  content: string;
  /** Their pictures have addresses that the page can load. */
  embeds: Embed[];
  components: Row[];
  files: FileView[];
  ephemeral: boolean;
  edited: boolean;
  loading: boolean;
  notifiesViewer: boolean;
}

/** All that one user sees. The server sends it afresh at every change. */
export interface View {
  now: number;
  channel: string;
  users: { id: string; name: string }[];
  messages: MessageView[];
  form?: Form;
}
