import { remember } from '../../rules/remember.ts';
import type { Interaction, Objective, Proviso, Quest, Trigger } from '../dungeon/story.ts';
import { conditionHolds } from '../explore/gates.ts';
import type { Play } from '../play.ts';
import type { Progress } from '../state/story.ts';
import { type Listener, placeKey } from './script.ts';

/** The names under which things are recorded as having happened. */
export const MARK = {
  fired: ({ name }: Trigger): string => `fired ${name}`,
  did: ({ at, name }: Interaction): string => `did ${placeKey(at)}/${name}`,
  set: remember(({ name }: Quest): string => `set ${name}`),
  completed: ({ name }: Quest): string => `completed ${name}`,
  revealed: (quest: Quest, { name }: Objective): string => `revealed ${quest.name}/${name}`,
  achieved: (quest: Quest, { name }: Objective): string => `achieved ${quest.name}/${name}`,
  won: 'won',
} as const;

export function progressOf({ game }: Play): Progress {
  game.story ??= { marks: {}, held: {}, beaten: [] };
  return game.story;
}

export function isMarked({ game }: Play, mark: string): boolean {
  return game.story?.marks[mark] !== undefined;
}

export function setMark(play: Play, mark: string): void {
  progressOf(play).marks[mark] ??= play.game.clock;
}

export function hasWon(play: Play): boolean {
  return isMarked(play, MARK.won);
}

export function isMet(play: Play, proviso: Proviso): boolean {
  return (
    proviso.if.every((condition) => conditionHolds(play, condition)) &&
    !proviso.unless.some((condition) => conditionHolds(play, condition))
  );
}

function isWaiting(play: Play, listener: Listener): boolean {
  if (listener.does === 'fire') return listener.trigger.repeats || !isMarked(play, MARK.fired(listener.trigger));
  const { quest } = listener;
  if (listener.does === 'set') return !isMarked(play, MARK.set(quest));
  return (
    isMarked(play, MARK.set(quest)) &&
    !isMarked(play, MARK.completed(quest)) &&
    !isMarked(play, MARK.achieved(quest, listener.objective)) &&
    !(listener.does === 'reveal' && isMarked(play, MARK.revealed(quest, listener.objective)))
  );
}

/** Whether its cue would move it just now. */
export function isReady(play: Play, listener: Listener): boolean {
  return isWaiting(play, listener) && isMet(play, listener.when);
}
