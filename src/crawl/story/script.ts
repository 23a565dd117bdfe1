import { remember } from '../../rules/remember.ts';
import type { Setting } from '../dungeon/adventure.ts';
import type { Clause, Consequence, Cue, Interaction, Objective, Quest, Story, Trigger } from '../dungeon/story.ts';

/** Something that waits for a cue, and what the cue would do to it. */
export type Listener = { when: Clause } & (
  | { does: 'fire'; trigger: Trigger }
  | { does: 'set'; quest: Quest }
  | { does: 'reveal' | 'achieve'; quest: Quest; objective: Objective }
);

const ON_THE_SPOT: ReadonlySet<Consequence['type']> = new Set([
  'spawn',
  'move',
  'steps',
  'stance',
  'dismiss',
  'pass-time',
]);

/** Whether it may do something that belongs to the place and the moment. */
export function actsOnTheSpot(listener: Listener): boolean {
  const consequences =
    listener.does === 'fire'
      ? listener.trigger.consequences
      : listener.does === 'achieve'
        ? listener.quest.rewards
        : [];
  return consequences.some(({ type }) => ON_THE_SPOT.has(type));
}

function subjectOf(cue: Cue): string {
  switch (cue.type) {
    case 'enter-room':
      return `${cue.level} ${cue.room}`;
    case 'enter-level':
      return cue.level;
    case 'enter-dungeon':
      return cue.dungeon;
    case 'enter-town':
      return '';
    case 'gain-item':
      return cue.item;
    case 'defeat':
      return cue.monster;
    case 'flag-set':
      return cue.key;
  }
}

function cueKey(cue: Cue): string {
  return `${cue.type} ${subjectOf(cue)}`;
}

function grouped<T>(members: readonly T[], keyOf: (member: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>(members.map((member) => [keyOf(member), []]));
  for (const member of members) groups.get(keyOf(member))?.push(member);
  return groups;
}

export function placeKey(at: Interaction['at']): string {
  return at === 'town' ? at : `${at.level} ${at.room}`;
}

/** In the order in which they answer. */
export function listenersOf({ triggers, quests }: Story): Listener[] {
  const ofQuest = (quest: Quest): Listener[] => [
    ...(quest.when ? [{ does: 'set' as const, when: quest.when, quest }] : []),
    ...quest.objectives.flatMap((objective): Listener[] => [
      ...(objective.revealed ? [{ does: 'reveal' as const, when: objective.revealed, quest, objective }] : []),
      { does: 'achieve', when: objective.when, quest, objective },
    ]),
  ];
  return [
    ...triggers.map((trigger): Listener => ({ does: 'fire', when: trigger.when, trigger })),
    ...quests.flatMap(ofQuest),
  ];
}

/** A story, indexed so that a command pays only for the parts that it touches. */
export class Script {
  /** The items whose gaining is a cue. */
  readonly items: readonly string[];
  /** The quests that wait for no cue. */
  readonly standing: readonly Quest[];
  readonly #listeners: Map<string, Listener[]>;
  readonly #interactions: Map<string, Interaction[]>;

  constructor(story: Story) {
    const listeners = listenersOf(story);
    this.items = listeners.flatMap(({ when: { cue } }) => (cue.type === 'gain-item' ? cue.item : []));
    this.standing = story.quests.filter(({ when }) => !when);
    this.#listeners = grouped(listeners, ({ when }) => cueKey(when.cue));
    this.#interactions = grouped(story.interactions, ({ at }) => placeKey(at));
  }

  listenersFor(cue: Cue): Listener[] {
    const listeners = this.#listeners.get(cueKey(cue)) ?? [];
    if (cue.type !== 'flag-set') return listeners;
    return listeners.filter(
      ({ when }) => when.cue.type === 'flag-set' && (when.cue.value === undefined || when.cue.value === cue.value),
    );
  }

  interactionsAt(at: Interaction['at']): readonly Interaction[] {
    return this.#interactions.get(placeKey(at)) ?? [];
  }
}

const scriptFor = remember((story: Story) => new Script(story));

export function scriptOf({ story }: Setting): Script | undefined {
  return story && scriptFor(story);
}
