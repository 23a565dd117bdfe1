import { lines, md, paragraphs } from './markdown.ts';
import type { Message } from './message.ts';

/** It describes prisma/schema.prisma and the snapshot, and must change with them, as must docs/privacy.md. */
export const PRIVACY: Message = {
  title: 'What Delvepost keeps',
  text: paragraphs(
    lines(
      md`**Stored**`,
      md`- Your Discord user id, and the ids of the server and the channel.`,
      md`- Every command and button of yours that acted on a game: its time, its dice and what you typed in it, even in a secret roll.`,
      md`- Your characters, orders and votes, when you last posted, missed deadlines and \`/away\`.`,
      md`- Whispers to you, and any adventure or homebrew that you uploaded.`,
    ),
    lines(
      md`**Not stored**`,
      md`Your Discord name, picture and email address, look-ups such as \`/sheet\`, and refused commands. Nor is the channel's chat. The bot uses no direct messages.`,
    ),
    lines(
      md`**Who can see it**`,
      md`- Everyone in the channel sees the game's posts, and the options of any command that is answered there.`,
      md`- The referee also sees the dungeon's secrets. Only you can open the Read button of a whisper to you.`,
      md`- An export holds all of it, secret rolls included, except the words of whispers. The referee can take one, or the host if there is no referee. Once the game has ended, anyone in the channel can.`,
      md`- Whoever runs this bot can read all of it too.`,
    ),
    lines(
      md`**For how long**`,
      md`Your id is kept until you erase it, below. All of a server's data is deleted thirty days after the bot is removed from it. \`/leave\` and \`/game end\` delete nothing.`,
    ),
  ),
  tone: 'plain',
  buttons: [{ label: 'Erase me…', command: 'privacy-erase' }],
};

export const ERASURE_WARNING: Message = {
  title: 'Erase your id everywhere?',
  text: paragraphs(
    md`This takes you out of **every game on every server**, and cannot be undone.`,
    lines(
      md`- Your characters leave as by \`/leave\`, but you cannot have them back. The others play on.`,
      md`- If you host a game, someone else in it will. If you referee one, the bot will.`,
      md`- What you typed and uploaded stays in those games and in homebrew, as the work of “Erased User”.`,
      md`- Posts already in Discord, and exports already taken, stay as they are. The bot's daily backups hold your id for up to seven more days.`,
    ),
  ),
  tone: 'plain',
  buttons: [{ label: 'Erase me everywhere', command: 'privacy-erase', options: { confirm: true }, style: 'danger' }],
};

export function erasureReport(finished: boolean): Message {
  const text = finished
    ? md`Your id is erased from everything that the bot keeps. If you play again, you start afresh.`
    : md`Part of that could not be done just now. The bot will keep trying by itself, so you need do nothing more.`;
  return { text, tone: 'plain' };
}
