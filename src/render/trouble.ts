import { type Markdown, md } from './markdown.ts';
import type { Message } from './message.ts';

function plain(text: Markdown): Message {
  return { text, tone: 'plain' };
}

/** By what went wrong with a command, on the bot's side. */
export const APOLOGIES = {
  bug: plain(md`Sorry, something went wrong on our side. Nothing in the game has changed.`),
  full: plain(
    md`The bot’s disk is full, so that could not be saved. Nothing in the game has changed. Tell whoever runs the bot, and try again once they have made room.`,
  ),
  lost: plain(
    md`The bot cannot reach its database just now. Nothing in the game has changed. Try again in a few minutes, and tell whoever runs the bot if this goes on.`,
  ),
  uncertain: plain(
    md`The bot lost its database just as it was saving that. If it was saved, it will be posted once the database is back, so check with \`/recap\` before you try again.`,
  ),
};

export const PARKED: Message = {
  title: 'The game is stuck',
  text: md`A fault in the bot, or in this server’s homebrew, has stopped a deadline three times, so it is parked. Nothing is lost.

The host can step back to before the trouble, even with no referee: \`/ref undo\` takes back one command, or more with \`steps\`. Anything that moves the game on will do as well.`,
  tone: 'plain',
  buttons: [{ label: 'Step back', command: 'ref undo', style: 'primary' }],
};
