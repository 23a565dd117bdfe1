import type { Beat, StoryEvent, Task } from '../../crawl/story/events.ts';
import { aside, capitalised, lines, list, type Markdown, md, prose } from '../markdown.ts';
import { things, who } from '../words.ts';
import type { Narrators } from './narrators.ts';

export function spoken(beat: Beat | undefined): Markdown | undefined {
  return beat && (beat.speaker ? capitalised(md`**${beat.speaker}:** ${aside(beat.text)}`) : aside(beat.text));
}

export function objectiveLine({ name, optional }: Task, achieved = false): Markdown {
  return achieved ? md`☑ ${name}` : md`☐ ${name}${optional && ' (optional)'}`;
}

export const questing: Narrators<StoryEvent> = {
  cue: () => undefined,
  beat: ({ beat }) => spoken(beat),
  interacted: (event) => md`${who(event.who)}: **${event.action}**`,
  'quest-set': ({ quest, beat, objectives }) =>
    lines(md`**New quest: ${quest}**`, spoken(beat), ...objectives.map((one) => objectiveLine(one))),
  'objective-set': ({ objective, beat }) => lines(spoken(beat), md`**New objective:** ${objectiveLine(objective)}`),
  'objective-achieved': ({ objective, beat }) => lines(spoken(beat), md`☑ **${objective}**`),
  'quest-completed': ({ quest, beat }) => lines(md`**Quest complete: ${quest}**`, spoken(beat)),
  'adventure-won': ({ title }) =>
    md`**You have won ${title}.** Play on for as long as you like, and read the tale in \`/journal\`.`,
  'parted-with': (event) => md`${who(event.who)} parts with ${things(event.things)}.`,
  rewarded: ({ who: paid, coins }) =>
    md`${list(paid.map(who))} ${paid.length > 1 ? 'each receive' : 'receives'} ${things({ coins, items: [] })}.`,
  fired: ({ name, notes }) => md`**${name}:** ${prose(notes)}`,
  'cascade-stopped': ({ most }) =>
    md`The adventure's triggers keep setting one another off, so they were stopped after ${most}.`,
};
