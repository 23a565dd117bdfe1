import { DAY } from '../../rules/time.ts';
import type { Part, Quest, Story } from '../dungeon/story.ts';
import type { Play } from '../play.ts';
import { type Beat, beatOf, type Task, taskOf } from './events.ts';
import { hasWon, isMarked, MARK } from './progress.ts';

export interface QuestView {
  name: string;
  completed: boolean;
  objectives: (Task & { achieved: boolean })[];
}

/** Only what the players have been told. */
export interface JournalView {
  title: string;
  won: boolean;
  quests: QuestView[];
  /** Oldest first. */
  entries: { day: number; beat: Beat }[];
}

function questView(play: Play, quest: Quest): QuestView {
  const objectives = quest.objectives.flatMap((objective) => {
    const achieved = isMarked(play, MARK.achieved(quest, objective));
    const known = achieved || !objective.hidden || isMarked(play, MARK.revealed(quest, objective));
    return known ? { ...taskOf(objective), achieved } : [];
  });
  return { name: quest.name, completed: isMarked(play, MARK.completed(quest)), objectives };
}

function beatsByMark({ triggers, interactions, quests }: Story): Map<string, Beat | undefined> {
  const entry = (mark: string, part: Part, text?: string): [string, Beat | undefined] => [mark, beatOf(part, text)];
  return new Map([
    ...triggers.map((one) => entry(MARK.fired(one), one, one.beat)),
    ...interactions.map((one) => entry(MARK.did(one), one, one.beat)),
    ...quests.flatMap((quest) => [
      entry(MARK.set(quest), quest, quest.beat),
      entry(MARK.completed(quest), quest, quest.success),
      ...quest.objectives.flatMap((one) => [
        entry(MARK.revealed(quest, one), one, one.beat),
        entry(MARK.achieved(quest, one), one, one.success),
      ]),
    ]),
  ]);
}

export function journalView(play: Play): JournalView {
  const { title, story = { triggers: [], interactions: [], quests: [] } } = play.setting;
  const marks = Object.entries(play.game.story?.marks ?? {});
  const beats = beatsByMark(story);
  const quests = new Map(story.quests.map((quest) => [MARK.set(quest), quest]));
  return {
    title,
    won: hasWon(play),
    quests: marks.flatMap(([mark]) => quests.get(mark) ?? []).map((quest) => questView(play, quest)),
    entries: marks.flatMap(([mark, clock]) => {
      const beat = beats.get(mark);
      return beat ? { day: Math.floor(clock / DAY) + 1, beat } : [];
    }),
  };
}
