import { type Markdown, md } from './markdown.ts';
import type { Message } from './message.ts';
import { counted } from './words.ts';

/** A limit that a command would pass. `wait` is in milliseconds. */
export type Excess =
  | { limit: 'commands' | 'heavy'; whose: 'user' | 'server'; wait: number }
  | { limit: 'queue' }
  | { limit: 'running-games' | 'games' | 'stored-bytes'; most: number };

const ASK_THE_HOST = md`Games under way can go on, and whoever hosts the bot can raise the limit.`;

function wording(excess: Excess): Markdown {
  switch (excess.limit) {
    case 'queue':
      return md`This channel has a lot waiting, so that was not done. Please try again in a moment.`;
    case 'running-games':
      return md`This server has ${counted(excess.most, 'game')} running, which is its limit. Finish one with \`/game end\` to make room.`;
    case 'games':
      return md`This server has had ${counted(excess.most, 'game')}, which is its limit. ${ASK_THE_HOST}`;
    case 'stored-bytes':
      return md`This server's adventures and homebrew have filled its ${Math.ceil(excess.most / 2 ** 20)} MB, so no more can be added. ${ASK_THE_HOST}`;
    default: {
      const who = excess.whose === 'user' ? 'You have' : 'This server has';
      const what = excess.limit === 'heavy' ? 'uploads, exports and new dungeons' : 'commands';
      return md`${who} sent a lot of ${what} in a short time, so that one was not done. Please try again in ${counted(Math.ceil(excess.wait / 1000), 'second')}.`;
    }
  }
}

export function overLimit(excess: Excess): Message {
  return { text: wording(excess), tone: 'plain' };
}
