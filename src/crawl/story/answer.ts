import type { Character } from '../../rules/creature.ts';
import type { Interaction, Objective, Quest, Trigger } from '../dungeon/story.ts';
import type { Play } from '../play.ts';
import { bringAbout } from './consequences.ts';
import { beatOf, taskOf } from './events.ts';
import { isMarked, MARK, setMark } from './progress.ts';
import type { Listener } from './script.ts';

export function fire(play: Play, part: Trigger | Interaction, mark: string, actor?: Character): void {
  const { name, notes } = part;
  const beat = beatOf(part, part.beat);
  setMark(play, mark);
  if (beat) play.tell({ type: 'beat', beat });
  if (notes) play.tell({ type: 'fired', name, notes }, 'referee');
  bringAbout(play, part.consequences, actor);
}

export function setQuest(play: Play, quest: Quest): void {
  setMark(play, MARK.set(quest));
  const objectives = quest.objectives.filter(({ hidden }) => !hidden).map(taskOf);
  play.tell({ type: 'quest-set', quest: quest.name, beat: beatOf(quest, quest.beat), objectives });
}

function isFulfilled(play: Play, quest: Quest): boolean {
  const needed = quest.objectives.filter(({ optional }) => !optional);
  const isAchieved = (objective: Objective): boolean => isMarked(play, MARK.achieved(quest, objective));
  return quest.needs === 'all' ? needed.every(isAchieved) : needed.some(isAchieved);
}

function achieve(play: Play, quest: Quest, objective: Objective): void {
  setMark(play, MARK.achieved(quest, objective));
  play.tell({ type: 'objective-achieved', objective: objective.name, beat: beatOf(objective, objective.success) });
  if (!isFulfilled(play, quest)) return;
  setMark(play, MARK.completed(quest));
  play.tell({ type: 'quest-completed', quest: quest.name, beat: beatOf(quest, quest.success) });
  bringAbout(play, quest.rewards);
  if (!quest.victory || isMarked(play, MARK.won)) return;
  setMark(play, MARK.won);
  play.tell({ type: 'adventure-won', title: play.setting.title });
}

/** Does what a listener has been waiting to do. */
export function answer(play: Play, listener: Listener): void {
  if (listener.does === 'fire') fire(play, listener.trigger, MARK.fired(listener.trigger));
  else if (listener.does === 'set') setQuest(play, listener.quest);
  else if (listener.does === 'achieve') achieve(play, listener.quest, listener.objective);
  else {
    const { quest, objective } = listener;
    setMark(play, MARK.revealed(quest, objective));
    play.tell({ type: 'objective-set', objective: taskOf(objective), beat: beatOf(objective, objective.beat) });
  }
}
