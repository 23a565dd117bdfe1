import { ComponentType, InteractionType } from 'discord.js';
import { COMMANDS } from '../commands/kit/registry.ts';
import { versionOf } from '../src/crawl/state/version.ts';
import type { Saved } from '../src/forecast/player/playthrough.ts';
import { toCustomId } from '../src/render/custom-id.ts';
import type { Invocation } from '../src/render/message.ts';
import { channelPost } from '../src/render/outcome.ts';
import { runCommand } from '../src/sandbox/client/commands.ts';
import type { Client } from '../src/sandbox/client/resolver.ts';
import { HOUR } from '../src/sandbox/discord/clock.ts';
import type { Action } from '../src/sandbox/discord/interactions.ts';
import type { StandIn } from '../src/sandbox/discord/stand-in.ts';
import type { Channel } from '../src/sandbox/discord/world.ts';
import { openStore } from '../src/store/store.ts';
import { firstDelves, starter } from './delves.ts';

const LONGER_THAN_A_DELVE = 6 * HOUR;

/** A moment of a real delve, and what a player did next. */
export interface Moment {
  from: Saved;
  userId: string;
  invocation: Invocation;
  picture: boolean;
}

/** One of those, as the game of a channel. */
export interface StoredMoment extends Moment {
  channel: Channel;
}

/** Those of the automatic player's slash commands that make a post, but for joining, which takes a player several steps. */
export function moments({ world, clock }: StandIn): Moment[] {
  const seating = { idOf: (name: string) => world.user(name).id, at: clock.now() - LONGER_THAN_A_DELVE };
  return firstDelves(starter, seating).flatMap(({ from, move, sitting }) => {
    const { type, options } = move.command;
    const command = type.replace('-', ' ');
    const post = channelPost(sitting);
    if (!post || type === 'join' || !COMMANDS.get(command)?.description) return [];
    return { from, userId: move.user, invocation: { command, options } as Invocation, picture: Boolean(post.picture) };
  });
}

export async function storeGames(databaseUrl: string, games: readonly StoredMoment[]): Promise<void> {
  const store = await openStore(databaseUrl);
  const stored = new Set<object>();
  for (const { channel, from, userId } of games) {
    const parts = [from.world.setting, ...from.world.levels.values()].filter((part) => !stored.has(part));
    for (const part of parts) stored.add(part);
    const log = { userId, at: 0, command: '{}', events: '[]', engineVersion: 'bench', contentVersion: 'bench' };
    await store.commit({
      game: { id: channel.id, channelId: channel.id, guildId: channel.guild.id },
      revision: 0,
      snapshot: from.snapshot,
      ended: false,
      deadline: null,
      log: { ...log, interactionId: channel.id },
      versions: parts.map(versionOf),
      posts: [],
    });
  }
  await store.close();
}

export function clientOf(discord: StandIn, { channel, userId }: StoredMoment): Client {
  const user = discord.world.users.get(userId) ?? discord.world.user(userId);
  return { discord, user, channel, readFile: () => Buffer.alloc(0) };
}

export function typing(discord: StandIn, game: StoredMoment): Action {
  const { command, options = {} } = game.invocation;
  const given = Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : `${name}:"${value}"`));
  return runCommand(clientOf(discord, game), [`/${command}`, ...given].join(' '));
}

export function pressing(discord: StandIn, game: StoredMoment): Action {
  const { user, channel } = clientOf(discord, game);
  const message = discord.messages.send(channel, { body: { content: 'The last post.' }, uploads: new Map() });
  const data = { custom_id: toCustomId(game.invocation), component_type: ComponentType.Button };
  return { type: InteractionType.MessageComponent, user, channel, message, data };
}
