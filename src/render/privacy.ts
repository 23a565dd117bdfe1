import { lines, md, paragraphs } from './markdown.ts';
import type { Message } from './message.ts';

/** It describes prisma/schema.prisma and the snapshot, and must change with them. */
export const PRIVACY: Message = {
  title: 'What Delvepost keeps',
  text: paragraphs(
    lines(
      md`**Stored with each game**`,
      md`- Your Discord user id, and the ids of the server and the channel.`,
      md`- Every command and button of yours that acted on the game: its time, its dice and what you typed in it, even in a secret roll.`,
      md`- Your characters, orders and votes, when you last posted, missed deadlines and \`/away\`.`,
      md`- Whispers to you, and any adventure that you uploaded.`,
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
      md`- Whoever runs this bot can read all of it too, and has an error log that may quote a failed command or post.`,
    ),
    lines(
      md`**For how long**`,
      md`Until whoever runs this bot deletes it, so ask them. \`/leave\` and \`/game end\` delete nothing.`,
    ),
  ),
  tone: 'plain',
};
