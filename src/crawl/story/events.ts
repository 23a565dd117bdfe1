import type { Coins } from '../../rules/belongings.ts';
import type { Cue, Part } from '../dungeon/story.ts';
import type { Named } from '../named.ts';
import type { Things } from '../things/thing.ts';

/** An author's words for the players. */
export interface Beat {
  text: string;
  speaker?: string;
}

export function beatOf({ speaker }: Part, text: string | undefined): Beat | undefined {
  return text ? { text, speaker } : undefined;
}

/** An objective, as players see it. */
export interface Task {
  name: string;
  optional: boolean;
}

export function taskOf({ name, optional }: Task): Task {
  return { name, optional };
}

export type StoryEvent =
  /** Keeps the place in a post where a cue fell. It is gone by the end of the command. */
  | { type: 'cue'; cue: Cue }
  | { type: 'beat'; beat: Beat }
  | { type: 'interacted'; who: Named; action: string }
  | { type: 'quest-set'; quest: string; beat?: Beat; objectives: Task[] }
  | { type: 'objective-set'; objective: Task; beat?: Beat }
  | { type: 'objective-achieved'; objective: string; beat?: Beat }
  | { type: 'quest-completed'; quest: string; beat?: Beat }
  | { type: 'adventure-won'; title: string }
  | { type: 'parted-with'; who: Named; things: Things }
  /** Each gets all of it. */
  | { type: 'rewarded'; who: Named[]; coins: Coins }
  /** For the referee. */
  | { type: 'fired'; name: string; notes: string }
  | { type: 'cascade-stopped'; most: number };
