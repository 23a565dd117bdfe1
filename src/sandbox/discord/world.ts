import { createHash } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { PermissionFlagsBits as Permission, PermissionsBitField, SnowflakeUtil } from 'discord.js';
import type { Clock } from './clock.ts';
import type { Command } from './schemas/commands.ts';

export interface User {
  id: string;
  name: string;
}

export interface Guild {
  id: string;
  name: string;
  /** Why the bot cannot reach it: it was removed, or Discord has an outage there. */
  absence?: 'removed' | 'unavailable';
}

export interface Channel {
  id: string;
  name: string;
  guild: Guild;
  /** What the bot may not do here. A thread goes by its parent's. */
  denied: bigint;
  thread?: { parent: Channel; archived: boolean; locked: boolean };
}

/** One user in one channel. */
export interface Place {
  user: User;
  channel: Channel;
}

export const MEMBER_PERMISSIONS =
  Permission.ViewChannel |
  Permission.SendMessages |
  Permission.SendMessagesInThreads |
  Permission.EmbedLinks |
  Permission.AttachFiles |
  Permission.ReadMessageHistory |
  Permission.MentionEveryone |
  Permission.UseApplicationCommands;

/** The same name has the same id on every run. */
function idOf(kind: string, name: string): string {
  const hash = createHash('sha256').update(`${kind}\n${name.toLowerCase()}`).digest().readBigUInt64BE();
  return String(10n ** 17n + (hash % (9n * 10n ** 17n)));
}

export const BOT: User = { id: idOf('bot', 'Delvepost'), name: 'Delvepost' };

export function botPermissions(channel: Channel): bigint {
  return (MEMBER_PERMISSIONS | Permission.PinMessages) & ~(channel.thread?.parent ?? channel).denied;
}

interface WorldEvents {
  owner: [];
  guild: [Guild];
  guildLost: [Guild];
  channel: [Channel];
  channelChanged: [Channel];
  channelDeleted: [Channel];
}

/** The people, servers and channels that exist. Each comes into being when it is first named. */
export class World extends EventEmitter<WorldEvents> {
  readonly users = new Map<string, User>();
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  commands: Command[] = [];
  /** The first user, who owns every server. */
  owner: User | undefined;
  #lastId = 0n;

  constructor(readonly clock: Clock) {
    super();
  }

  /** A snowflake that holds the clock's time and sorts after all before it. */
  nextId(): string {
    const stamp = (BigInt(this.clock.now()) - SnowflakeUtil.epoch) << 22n;
    this.#lastId = stamp > this.#lastId ? stamp : this.#lastId + 1n;
    return String(this.#lastId);
  }

  user(name: string): User {
    const id = idOf('user', name);
    const user = this.users.get(id) ?? { id, name };
    this.users.set(id, user);
    if (!this.owner) {
      this.owner = user;
      this.emit('owner');
    }
    return user;
  }

  findUser(name: string): User | undefined {
    return this.users.get(idOf('user', name));
  }

  guild(name = 'Sandbox'): Guild {
    const id = idOf('guild', name);
    const known = this.guilds.get(id);
    if (known) return known;
    const guild = { id, name };
    this.guilds.set(id, guild);
    this.emit('guild', guild);
    return guild;
  }

  channel(name = 'dungeon', guild = this.guild()): Channel {
    return this.#ensure({ id: idOf(guild.id, name), name, guild, denied: 0n });
  }

  thread(name: string, parent: Channel): Channel {
    const thread = { parent, archived: false, locked: false };
    return this.#ensure({ id: idOf(parent.id, name), name, guild: parent.guild, denied: 0n, thread });
  }

  /** Removes the bot from a server, or puts the server out of reach for a while. */
  loseGuild(guild: Guild, absence: NonNullable<Guild['absence']>): void {
    guild.absence = absence;
    this.emit('guildLost', guild);
  }

  /** Adds the bot back, or ends the outage. */
  regainGuild(guild: Guild): void {
    guild.absence = undefined;
    this.emit('guild', guild);
  }

  /** Changes the bot's permissions in a channel, or a thread's state, and tells the bot so. */
  changeChannel(
    channel: Channel,
    { denied, ...state }: { denied?: bigint; archived?: boolean; locked?: boolean },
  ): void {
    channel.denied = denied ?? channel.denied;
    if (channel.thread) Object.assign(channel.thread, state);
    this.emit('channelChanged', channel);
  }

  /** Its threads go with it, and Discord says nothing of them. */
  deleteChannel(channel: Channel): void {
    for (const other of this.channels.values()) {
      if (other === channel || other.thread?.parent === channel) this.channels.delete(other.id);
    }
    this.emit('channelDeleted', channel);
  }

  permissionsOf(user: User): bigint {
    return user === this.owner ? PermissionsBitField.All : MEMBER_PERMISSIONS;
  }

  #ensure(channel: Channel): Channel {
    const known = this.channels.get(channel.id);
    if (known) return known;
    this.channels.set(channel.id, channel);
    this.emit('channel', channel);
    return channel;
  }
}
