import { EventEmitter } from 'node:events';
import { type InteractionType, MessageFlags } from 'discord.js';
import { invalidField, Rejection } from './errors.ts';
import { type Attachment, type Files, isPicture, type Upload } from './files.ts';
import { notified } from './mentions.ts';
import type { Row } from './schemas/components.ts';
import type { AllowedMentions, Embed, MessageBody } from './schemas/message.ts';
import type { Channel, User, World } from './world.ts';

interface Contents {
  content: string;
  embeds: Embed[];
  components: Row[];
  attachments: Attachment[];
}

/** The interaction that a message answers. */
export interface Cause {
  id: string;
  type: InteractionType;
  user: User;
  /** The slash command's full name, if it was one. */
  command?: string;
}

export interface Message extends Contents {
  id: string;
  channel: Channel;
  /** Who wrote it, if not the bot. */
  author?: User;
  cause?: Cause;
  /** The only user who sees an ephemeral message. */
  viewer?: User;
  /** True while it is a deferral's "thinking" placeholder. */
  loading: boolean;
  /** Who was notified when it was sent. Edits notify nobody. */
  pings: string[];
  sentAt: number;
  editedAt?: number;
  pinnedAt?: number;
}

/** A message's body, with the files of its multipart request by their index. */
export interface Draft {
  body: MessageBody;
  uploads: ReadonlyMap<string, Upload>;
}

export type Change = 'sent' | 'edited' | 'deleted';

const NOTHING: Contents = { content: '', embeds: [], components: [], attachments: [] };

/** The file that an embed's `attachment://` address names. */
export function attachmentAt(url: string, attachments: readonly Attachment[]): Attachment | undefined {
  return attachments.findLast(({ name }) => url === `attachment://${name}`);
}

/** Every message that exists. */
export class Messages extends EventEmitter<{ change: [Change, Message] }> {
  readonly #byChannel = new Map<Channel, Map<string, Message>>();

  constructor(
    private readonly world: World,
    private readonly files: Files,
  ) {
    super();
  }

  /** What a user sees in a channel, oldest first; with no user, what everyone sees. */
  visible(channel: Channel, user?: User): Message[] {
    return [...this.#in(channel).values()].filter(({ viewer }) => !viewer || viewer === user);
  }

  find(channel: Channel, id: string): Message | undefined {
    return this.#in(channel).get(id);
  }

  send(channel: Channel, draft: Draft, cause?: Cause): Message {
    const { flags, allowed_mentions } = draft.body;
    const message = this.#blank(channel, flags ?? 0, cause);
    Object.assign(message, this.#compose(NOTHING, draft));
    if (!message.viewer && !((flags ?? 0) & MessageFlags.SuppressNotifications)) {
      const byDefault: AllowedMentions = { parse: cause ? ['users'] : ['users', 'roles', 'everyone'] };
      message.pings = notified(this.world, channel, message.content, allowed_mentions ?? byDefault);
    }
    return this.#add(message);
  }

  /** A person's own message, which the bot meets only in the channel's history. */
  chat(channel: Channel, author: User, content: string): Message {
    const message = { ...this.#blank(channel, 0, undefined), author, content };
    this.#in(channel).set(message.id, message);
    return message;
  }

  sendPlaceholder(channel: Channel, flags: number, cause: Cause): Message {
    return this.#add({ ...this.#blank(channel, flags, cause), loading: true });
  }

  edit(message: Message, draft: Draft): Message {
    Object.assign(message, this.#compose(message, draft));
    if (!message.loading) message.editedAt = this.world.clock.now();
    const change = message.loading ? 'sent' : 'edited';
    message.loading = false;
    this.emit('change', change, message);
    return message;
  }

  delete(message: Message): void {
    this.#in(message.channel).delete(message.id);
    message.loading = false;
    this.emit('change', 'deleted', message);
  }

  #in(channel: Channel): Map<string, Message> {
    const messages = this.#byChannel.get(channel) ?? new Map<string, Message>();
    this.#byChannel.set(channel, messages);
    return messages;
  }

  #blank(channel: Channel, flags: number, cause: Cause | undefined): Message {
    const viewer = flags & MessageFlags.Ephemeral ? cause?.user : undefined;
    const sentAt = this.world.clock.now();
    return { ...NOTHING, id: this.world.nextId(), channel, cause, viewer, loading: false, pings: [], sentAt };
  }

  #add(message: Message): Message {
    this.#in(message.channel).set(message.id, message);
    this.emit('change', 'sent', message);
    return message;
  }

  #compose(before: Contents, draft: Draft): Contents {
    const { body } = draft;
    const content = body.content === undefined ? before.content : (body.content?.trim() ?? '');
    const embeds = body.embeds === undefined ? before.embeds : (body.embeds ?? []);
    const components = body.components === undefined ? before.components : (body.components ?? []);
    const attachments = this.#attachments(before.attachments, draft);
    if (!content && embeds.length + components.length + attachments.length === 0) throw new Rejection('emptyMessage');
    checkPictures(body.embeds ?? [], attachments);
    return { content, embeds, components, attachments };
  }

  #attachments(before: Attachment[], { body, uploads }: Draft): Attachment[] {
    const listed = body.attachments;
    const stray = listed?.find(({ id }) => !uploads.has(id) && !before.some((old) => old.id === id));
    if (stray) throw invalidField('attachments', `Attachment data not found for id ${stray.id}.`);
    const kept = listed === undefined ? before : before.filter((old) => listed?.some(({ id }) => id === old.id));
    if (kept.length + uploads.size > 10) throw invalidField('attachments', 'Must be 10 or fewer in length.');
    const added = Array.from(uploads, ([index, { name, bytes }]) =>
      this.files.store({ name: listed?.find(({ id }) => id === index)?.filename ?? name, bytes }),
    );
    return [...kept, ...added];
  }
}

function checkPictures(embeds: readonly Embed[], attachments: readonly Attachment[]): void {
  for (const picture of embeds.flatMap(({ image, thumbnail }) => [image, thumbnail])) {
    if (!picture?.url.startsWith('attachment:')) continue;
    const file = attachmentAt(picture.url, attachments);
    if (!file || !isPicture(file)) throw invalidField('embeds', `${picture.url} is not an attached picture.`);
  }
}
