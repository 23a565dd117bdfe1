import type { JournalView, QuestView } from '../crawl/story/journal.ts';
import { lines, type Markdown, md, paragraphs } from './markdown.ts';
import type { Message } from './message.ts';
import { objectiveLine, spoken } from './story/quests.ts';

const ENTRIES_PER_PAGE = 8;

function questText({ name, completed, objectives }: QuestView): Markdown {
  if (completed) return md`**${name}** (complete)`;
  return lines(md`**${name}**`, ...objectives.map((one) => objectiveLine(one, one.achieved)));
}

/** Page 1 has the quests and the latest entries. Later pages go back in time. */
export function journal({ title, won, quests, entries }: JournalView, page = 1): Message {
  const pages = Math.max(1, Math.ceil(entries.length / ENTRIES_PER_PAGE));
  const shown = Math.min(page, pages);
  const end = entries.length - (shown - 1) * ENTRIES_PER_PAGE;
  const story = entries
    .slice(Math.max(0, end - ENTRIES_PER_PAGE), end)
    .map(({ day, beat }, index, all) => lines(day !== all[index - 1]?.day && md`__Day ${day}__`, spoken(beat)));
  const standing = shown === 1 ? [won && md`🏆 **The adventure is won.**`, ...quests.map(questText)] : [];
  const text = paragraphs(...standing, ...story);
  return {
    title: `Journal: ${title}`,
    text: text.source ? text : md`Nothing is written here yet. \`/recap\` tells what has happened lately.`,
    tone: 'story',
    buttons: [
      ...(shown < pages ? [{ label: 'Earlier', command: 'journal', options: { page: shown + 1 } }] : []),
      ...(shown > 1 ? [{ label: 'Later', command: 'journal', options: { page: shown - 1 } }] : []),
    ],
  };
}
