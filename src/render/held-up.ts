import { type Markdown, md } from './markdown.ts';
import type { Message } from './message.ts';

/** What keeps posts out of their channel. */
export type Obstacle = 'outage' | 'permissions' | 'history' | 'access' | 'locked' | 'deleted' | 'rejected';

function advice(obstacle: Obstacle, missing: readonly string[]): Markdown {
  const grant = md`Ask a moderator to give it these permissions here: ${missing.join(', ')}.`;
  switch (obstacle) {
    case 'outage':
      return md`Discord is having trouble. The bot will keep trying, and you need do nothing.`;
    case 'permissions':
      return md`The bot may not post here. ${missing.length > 0 ? grant : md`Ask a moderator to check its permissions.`}`;
    case 'history':
      return md`The bot cannot see whether its last post arrived. Ask a moderator to give it Read Message History here.`;
    case 'access':
      return missing.length > 0
        ? md`The bot cannot see this channel. ${grant}`
        : md`The bot cannot see this channel. Ask a moderator to add it to the server again, or to this thread if it is private.`;
    case 'locked':
      return md`This thread is locked. Ask a moderator to unlock it.`;
    case 'deleted':
      return md`Discord tells the bot that this channel does not exist. Try again in a few minutes.`;
    case 'rejected':
      return md`Discord rejects even the plainest post here. Ask a moderator to check AutoMod, or tell whoever runs the bot.`;
  }
}

/** `missing` names the permissions that the bot lacks. */
export function heldUp(obstacle: Obstacle, waiting: number, missing: readonly string[]): Message {
  const posts = waiting === 1 ? '1 post is' : `${waiting} posts are`;
  return { text: md`The game is saved, but ${posts} waiting to appear. ${advice(obstacle, missing)}`, tone: 'plain' };
}

export const ANSWER_LOST: Message = {
  text: md`That is done and saved, but the private part of the answer could not be shown.`,
  tone: 'plain',
};

/** What is said in place of the parts of a post that cannot be shown. */
export const LEFT_OUT = {
  picture: 'The map could not be shown. Try /map.',
  controls: 'Only the text of this post could be shown. Use /look for the buttons.',
  all: 'This post could not be shown, but what it told of has happened. Use /recap and /look to catch up.',
};
