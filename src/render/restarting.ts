import { md } from './markdown.ts';
import type { Message } from './message.ts';

export const RESTARTING: Message = {
  text: md`The bot is restarting, so that was not done. Please try again in a minute.`,
  tone: 'plain',
};
