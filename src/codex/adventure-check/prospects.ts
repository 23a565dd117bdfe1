import type { Adventure } from '../../crawl/dungeon/adventure.ts';
import type { Condition, FlagValue } from '../../crawl/dungeon/gate.ts';
import { type Edge, edgeKey } from '../../crawl/dungeon/grid.ts';
import { type Barrier, Reach } from '../../crawl/dungeon/reach.ts';
import type { Consequence, Cue, Interaction, Objective, Quest, Trigger } from '../../crawl/dungeon/story.ts';

export function doorId(level: string, edge: Edge): string {
  return `${level} ${edgeKey(edge)}`;
}

/** The values that some consequences give to flags. */
export class Flags {
  readonly #values = new Map<string, Set<FlagValue>>();

  note(consequence: Consequence): void {
    if (consequence.type !== 'set-flag') return;
    this.#values.set(consequence.key, (this.#values.get(consequence.key) ?? new Set()).add(consequence.value));
  }

  /** With no value, any will do. */
  has({ key, value }: { key: string; value?: FlagValue }): boolean {
    return value === undefined ? this.#values.has(key) : !!this.#values.get(key)?.has(value);
  }
}

export interface Hopes {
  isSold(item: string): boolean;
  /** Gates to take as open. */
  opens?(barrier: Barrier): boolean;
  /** Whether to take every cue and every condition of the story as met. */
  anythingHappens?: boolean;
}

/** What a party could reach and bring about, with the adventure's triggers, actions and quests all played. */
export class Prospects {
  readonly reach: Reach;
  readonly #flags = new Flags();
  readonly #openedDoors = new Set<string>();
  readonly #rooms = new Set<string>();
  readonly #beaten = new Set<string>();
  readonly #keyed: ReadonlySet<string>;

  constructor(
    { levels, story }: Adventure,
    private readonly hopes: Hopes,
  ) {
    const keyed = levels.flatMap(({ rooms }) => rooms).flatMap(({ encounter }) => encounter?.monsters ?? []);
    this.#keyed = new Set(keyed.map(({ monster }) => monster));
    this.reach = new Reach(levels, {
      granted: (condition) => this.#grants(condition),
      opens: (barrier) => this.#isOpened(barrier) || !!hopes.opens?.(barrier),
    });
    const waiting = new Set([...(story?.triggers ?? []), ...(story?.interactions ?? []), ...(story?.quests ?? [])]);
    for (let before = 0; waiting.size !== before; this.reach.extend()) {
      before = waiting.size;
      this.#survey();
      for (const part of waiting) {
        if (!hopes.anythingHappens && !this.#canHappen(part)) continue;
        waiting.delete(part);
        for (const consequence of 'rewards' in part ? part.rewards : part.consequences) this.#bringAbout(consequence);
      }
    }
  }

  #survey(): void {
    for (const level of this.reach.levels) {
      for (const { key, encounter } of level.rooms.filter((room) => this.reach.rooms.has(room))) {
        this.#rooms.add(`${level.id} ${key}`);
        for (const { monster } of encounter?.monsters ?? []) this.#beaten.add(monster);
      }
    }
  }

  #grants(condition: Condition): boolean {
    if (condition.type === 'has-item') return this.hopes.isSold(condition.item);
    return condition.type === 'effect-active' || this.#flags.has(condition);
  }

  #isOpened({ level, fitting }: Barrier): boolean {
    return 'side' in fitting && this.#openedDoors.has(doorId(level.id, fitting));
  }

  #canHappen(part: Trigger | Interaction | Quest | Objective): boolean {
    const conditions = 'at' in part ? part.if : (part.when?.if ?? []);
    if (!conditions.every((condition) => this.reach.holds(condition))) return false;
    if ('at' in part) return part.at === 'town' || this.#canCue({ type: 'enter-room', ...part.at });
    if (part.when && !this.#canCue(part.when.cue)) return false;
    if (!('objectives' in part)) return true;
    const achieved = part.objectives.filter(({ optional }) => !optional).map((one) => this.#canHappen(one));
    return part.needs === 'all' ? achieved.every(Boolean) : achieved.some(Boolean);
  }

  #canCue(cue: Cue): boolean {
    switch (cue.type) {
      case 'enter-room':
        return this.#rooms.has(`${cue.level} ${cue.room}`);
      case 'enter-level':
        return [...this.reach.levels].some(({ id }) => id === cue.level);
      case 'gain-item':
        return this.reach.holds({ type: 'has-item', item: cue.item, consumes: false });
      case 'defeat':
        // One that is keyed to no room may wander by, or be brought on.
        return this.#beaten.has(cue.monster) || !this.#keyed.has(cue.monster);
      case 'flag-set':
        return this.#flags.has(cue);
      case 'enter-dungeon':
      case 'enter-town':
        return true;
    }
  }

  #bringAbout(consequence: Consequence): void {
    this.#flags.note(consequence);
    if (consequence.type === 'give-item') this.reach.items.add(consequence.item);
    if (consequence.type === 'spawn') for (const { monster } of consequence.monsters) this.#beaten.add(monster);
    if (consequence.type === 'move' && consequence.to !== 'town') this.reach.extend([consequence.to]);
    if (consequence.type === 'door' && consequence.open) {
      this.#openedDoors.add(doorId(consequence.door.level, consequence.door));
    }
  }
}
