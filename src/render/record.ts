import type { Adventure } from '../crawl/dungeon/adventure.ts';
import { partNamed } from '../crawl/referee/addresses.ts';
import { shortened } from '../rules/names.ts';
import { isReferee, type Sitting } from '../table/sitting.ts';
import { tableView } from '../table/view.ts';
import { joined, lines, type Markdown, md, mention, paragraphs } from './markdown.ts';
import type { Button, Message, NamedFile } from './message.ts';
import { footer, partyText } from './standing.ts';
import { counted, spaced } from './words.ts';

const LONGEST_COMMAND = 80;

/** Commands whose options mean nothing to a reader. */
const WITHOUT_OPTIONS: Record<string, string> = { next: 'game next', 'stock-addressed': 'stock level' };

interface Lost {
  userId: string;
  command: { type: string; options: object };
}

function lostLine({ userId, command: { type, options } }: Lost): Markdown {
  if (type === 'deadline') return md`- what a deadline did`;
  if (type === 'part') return md`- the round that ended when a player left`;
  const typed = Object.values(options).filter((value) => typeof value === 'string');
  const words = type in WITHOUT_OPTIONS ? [WITHOUT_OPTIONS[type]] : [spaced(type), ...typed.map(partNamed)];
  return md`- ${mention(userId)}: **${shortened(words.join(' '), LONGEST_COMMAND)}**`;
}

/** For a host who is not the referee, since a command may hold a secret. */
function discreetLine(lost: Lost): Markdown {
  return lost.command.type === 'deadline' ? lostLine(lost) : md`- a command of ${mention(lost.userId)}`;
}

/** `lost` is newest first, and `then` is the game as it would be. */
export function undoPreview(lost: readonly Lost[], then: Sitting, sameDice: boolean, yes: Button): Message {
  const view = tableView(then);
  return {
    title: `Undo ${counted(lost.length, 'command')}?`,
    text: paragraphs(
      lines(md`This will be lost, latest first:`, ...lost.map(isReferee(then) ? lostLine : discreetLine)),
      lines(md`The game goes back to **${view.title}**.`, footer(view), partyText(view)),
      md`Joins, settings and standing orders stay, and the dice fall ${sameDice ? 'as they did before' : 'afresh'}.`,
    ),
    tone: 'secret',
    buttons: [yes],
  };
}

export function nextPreview({ table, play }: Sitting, next: Adventure, yes: Button): Message {
  const { title } = play.setting;
  const waiting = table.rulings.length;
  return {
    text: paragraphs(
      title === next.title
        ? md`The party is in **${title}** already. Begin it again, unexplored?`
        : md`Leave **${title}** for **${next.title}**?`,
      joined(
        [
          md`The party keeps its characters and all they carry, with its settings and standing orders.`,
          md`Its maps stay behind, with whatever it has put down${waiting > 0 && md` and ${counted(waiting, 'unanswered ruling')}`}.`,
          md`To be able to come back, \`/game export\` first.`,
        ],
        ' ',
      ),
    ),
    tone: 'plain',
    buttons: [yes],
  };
}

export function exportNote(file: NamedFile[], { running, hasLog }: { running: boolean; hasLog: boolean }): Message {
  const uses = hasLog
    ? md`\`/game import\` takes it up in another channel, and \`delvepost verify\` checks its dice.`
    : md`\`/game import\` takes it up in another channel. Its log is too long for Discord and is left out, so its dice cannot be checked.`;
  return {
    text: md`Here is the whole game. ${uses}${running && md` It holds every secret, so keep it from the other players.`} The chronicle beside it is the story so far, for anyone to read.`,
    tone: 'secret',
    file,
  };
}
