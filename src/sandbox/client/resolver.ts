import { basename } from 'node:path';
import { InputError } from '../../input-error.ts';
import { MAX_FILE_BYTES } from '../discord/files.ts';
import { channelPayload, memberPayload, userPayload } from '../discord/payloads.ts';
import type { StandIn } from '../discord/stand-in.ts';
import type { Place } from '../discord/world.ts';

/** A user at their Discord client. */
export interface Client extends Place {
  discord: StandIn;
  /** The bytes of a file that they name for upload. */
  readFile(name: string): Buffer;
}

/** Turns the names of users, channels and files into ids, and gathers the objects that Discord sends with them. */
export class Resolver {
  /** An interaction's `resolved`, which is absent until it holds something. */
  resolved: Record<string, Record<string, object>> | undefined;

  constructor(private readonly client: Client) {}

  user(name: string): string {
    const { world } = this.client.discord;
    const user = world.user(name.replace(/^@/, ''));
    this.#add('users', user.id, userPayload(user));
    return this.#add('members', user.id, { ...memberPayload(world, user), user: undefined });
  }

  channel(name: string): string {
    const channel = this.client.discord.world.channel(name.replace(/^#/, ''), this.client.channel.guild);
    return this.#add('channels', channel.id, channelPayload(channel));
  }

  file(typed: string): string {
    const { files } = this.client.discord;
    const path = typed.replace(/^@/, '').replace(/^["“](.*)["”]$/, '$1');
    const bytes = this.client.readFile(path);
    if (bytes.length > MAX_FILE_BYTES) throw new InputError(`${path} is over Discord's limit of 10 MiB.`);
    const attachment = files.store({ name: basename(path), bytes });
    return this.#add('attachments', attachment.id, files.payload(attachment));
  }

  /** Text in which `@ana` has become a real mention, as it does when typed. */
  mentions(text: string): string {
    return text.replace(/(?<!\S)@([\p{L}\p{N}_]+)/gu, (typed, name: string) => {
      const user = this.client.discord.world.findUser(name);
      return user ? `<@${user.id}>` : typed;
    });
  }

  #add(kind: string, id: string, payload: object): string {
    this.resolved = { ...this.resolved, [kind]: { ...this.resolved?.[kind], [id]: payload } };
    return id;
  }
}
