import type { RecordEvent } from '../../crawl/record-events.ts';
import { lines, list, Markdown, md, mention } from '../markdown.ts';
import type { Narrators } from './narrators.ts';

/** A drawn seed is set as code, to be copied. One that a user chose is their text. */
function seedText(seed: string): Markdown {
  return /^[\da-f]+$/.test(seed) ? new Markdown(`\`${seed}\``) : md`“${seed}”`;
}

export const recording: Narrators<RecordEvent> = {
  seeded: ({ occasion, hash }) => {
    if (!hash) return md`🎲 Whoever started the game chose the seed of the dice.`;
    return md`🎲 The dice have a ${occasion === 'start' ? 'secret' : 'new'} seed, with the hash \`${hash}\`.`;
  },
  'seeds-revealed': ({ seeds, title, final }) =>
    lines(
      md`🎲 The seed of **${title}** was ${list(seeds.map(seedText), 'at first, and at the end')}.`,
      final && md`Anyone can \`/game export\` it, and check every roll with \`delvepost verify\`.`,
    ),
  undone: ({ reason, sameDice }) =>
    lines(
      md`⏪ **The referee turns the game back**${reason ? md`: ${reason}` : '.'}`,
      md`The dice will fall ${sameDice ? 'as they did before' : 'afresh'}. Play goes on from here.`,
    ),
  exported: ({ user }) =>
    md`${mention(user)} has taken an export of the game, with all of the dungeon's secrets in it.`,
  attached: ({ title, user }) =>
    md`${mention(user)} brings **${title}** here, since its channel is lost. Play goes on where it stopped.`,
  imported: ({ title, user, referee }) =>
    md`**${title}** was imported from a file by ${mention(user)}, ${referee ? 'who is its referee' : 'and the bot referees alone'}.`,
};
