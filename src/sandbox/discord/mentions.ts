import { PermissionFlagsBits as Permission } from 'discord.js';
import type { AllowedMentions } from './schemas/message.ts';
import { botPermissions, type Channel, type World } from './world.ts';

const USER_MENTION = /<@!?(\d+)>/g;

/** Who a new message's content notifies: users by name, and `@everyone` or `@here`. */
export function notified(world: World, channel: Channel, content: string, allowed: AllowedMentions): string[] {
  const users = Array.from(content.matchAll(USER_MENTION), ([, id = '']) => id)
    .filter((id) => allowed.parse?.includes('users') || allowed.users?.includes(id))
    .flatMap((id) => world.users.get(id)?.name ?? []);
  const mayCallAll = allowed.parse?.includes('everyone') && botPermissions(channel) & Permission.MentionEveryone;
  const crowds = mayCallAll ? (content.match(/@everyone|@here/g) ?? []) : [];
  return [...new Set([...users, ...crowds])];
}

/** Text with its mentions as a reader sees them: `@ana`, `#dungeon`, `/look`. */
export function spellOutMentions(world: World, text: string): string {
  return text
    .replace(USER_MENTION, (_, id: string) => `@${world.users.get(id)?.name ?? 'unknown-user'}`)
    .replace(/<#(\d+)>/g, (_, id: string) => `#${world.channels.get(id)?.name ?? 'unknown'}`)
    .replace(/<(\/[^:<>]+):\d+>/g, '$1');
}
