import pluralize from 'pluralize';
import type { Adventure } from '../../crawl/dungeon/adventure.ts';
import type { Condition, FlagValue } from '../../crawl/dungeon/gate.ts';
import { layoutOf } from '../../crawl/dungeon/layout.ts';
import type { Door, Level, Stairs } from '../../crawl/dungeon/level.ts';
import type { Barrier } from '../../crawl/dungeon/reach.ts';
import { listenersOf } from '../../crawl/story/script.ts';
import { type Catalogue, catalogueOf } from '../../rules/catalogue/catalogue.ts';
import { edgeName, squareName } from '../adventure-writer/places.ts';
import type { Site, Warning } from './lines.ts';
import { doorId, Flags, type Hopes, Prospects } from './prospects.ts';

const ROOMS_NAMED = 12;
/** Telling whether a key is behind its own gate takes a walk of the whole adventure. */
const GATES_TRACED = 20;

/** An item to be carried, or a flag to be set, to one value or to any. */
type Need = Exclude<Condition, { type: 'effect-active' }> | { type: 'flag-set'; key: string; value?: FlagValue };

/** What would keep a party from finishing an adventure. None of it is an error, since a referee can hand out a key. */
export function warningsFor(adventure: Adventure, catalogue: Catalogue): Warning[] {
  const checker = new Checker(adventure, catalogueOf(adventure.content, catalogue));
  return [...checker.cutOffRooms(), ...checker.unmetNeeds(), ...checker.shutGates(), ...checker.looseStairs()];
}

class Checker {
  readonly #flags = new Flags();
  readonly #items = new Set<string>();
  /** Doors that the story opens, whose gates may be meant never to. */
  readonly #worked = new Set<string>();
  readonly #hopes: Hopes;

  constructor(
    private readonly adventure: Adventure,
    private readonly catalogue: Catalogue,
  ) {
    const { levels, story } = adventure;
    const parts = [...(story?.triggers ?? []), ...(story?.interactions ?? []), ...(story?.quests ?? [])];
    for (const consequence of parts.flatMap((part) => ('rewards' in part ? part.rewards : part.consequences))) {
      this.#flags.note(consequence);
      if (consequence.type === 'give-item') this.#items.add(consequence.item);
      if (consequence.type === 'door' && consequence.open)
        this.#worked.add(doorId(consequence.door.level, consequence.door));
    }
    const caches = levels.flatMap(({ rooms }) => rooms).flatMap((room) => room.caches);
    for (const { item } of caches.flatMap(({ items }) => items)) this.#items.add(item);
    this.#hopes = { isSold: (item) => catalogue.items.find(item)?.cost !== undefined };
  }

  *cutOffRooms(): Generator<Warning> {
    const { reach } = new Prospects(this.adventure, { ...this.#hopes, opens: () => true, anythingHappens: true });
    for (const level of this.adventure.levels) {
      const keys = level.rooms.filter((room) => !reach.rooms.has(room)).map(({ key }) => key);
      if (keys.length === 0) continue;
      const more = keys.length > ROOMS_NAMED ? ` and ${keys.length - ROOMS_NAMED} more` : '';
      const rooms = `${pluralize('Room', keys.length)} ${keys.slice(0, ROOMS_NAMED).join(', ')}${more}`;
      yield {
        site: { level: level.id, room: keys[0] },
        message: `${rooms} of ${this.#levelName(level)} ${keys.length > 1 ? 'are' : 'is'} unreachable from the entrance.`,
        suggestion: 'Add a door, a passage or stairs.',
      };
    }
  }

  /** Flags that nothing sets, and items that are nowhere to be had. */
  *unmetNeeds(): Generator<Warning> {
    for (const { site, who, need } of this.#needs()) {
      if (this.#isProvided(need)) continue;
      const [lack, suggestion] =
        need.type === 'has-item'
          ? ['which is nowhere in the adventure', 'Put it in some treasure, or hand it out with /ref give.']
          : ['which nothing sets', 'Set it with a trigger or an action, or with /ref flag.'];
      yield { site, message: `${who} needs ${this.#needName(need)}, ${lack}.`, suggestion };
    }
  }

  /** Gates whose key is in the adventure, but never on the party's side of them. */
  *shutGates(): Generator<Warning> {
    const { barriers } = new Prospects(this.adventure, this.#hopes).reach;
    const distinct = new Map(barriers.map((barrier) => [barrier.fitting, barrier]));
    let traced = 0;
    for (const { level, fitting, gate, place } of distinct.values()) {
      const { condition } = gate;
      if (condition.type === 'effect-active' || !this.#isProvided(condition)) continue;
      const opens = (barrier: Barrier): boolean => barrier.fitting === fitting;
      const isOwn =
        ++traced <= GATES_TRACED && new Prospects(this.adventure, { ...this.#hopes, opens }).reach.holds(condition);
      const how = condition.type === 'has-item' ? 'found' : 'set';
      const where = isOwn ? 'behind its own gate' : 'where the party cannot get to';
      yield {
        site: { level: level.id, room: place.room?.key },
        message: `${this.#gateName(level, fitting)} needs ${this.#needName(condition)}, which is ${how} only ${where}.`,
        suggestion: 'Move it to the near side, or add another way round.',
      };
    }
  }

  *looseStairs(): Generator<Warning> {
    for (const level of this.adventure.levels) {
      for (const stairs of level.stairs.filter(({ kind, to }) => kind !== 'out' && !to)) {
        const beyond = Math.max(1, level.number + (stairs.kind === 'up' ? -1 : 1));
        yield {
          site: siteOf(level, stairs),
          message: `The stairs ${stairs.kind} at square ${squareName(stairs)} of ${this.#levelName(level)} lead nowhere.`,
          suggestion: `Add the level, or say where, as in “to: { level: ${beyond}, room: 1 }”.${stairs.kind === 'down' ? ' Below the deepest level, one is generated in play.' : ''}`,
        };
      }
    }
  }

  *#needs(): Generator<{ site: Site; who: string; need: Need }> {
    const { levels, story = { triggers: [], interactions: [], quests: [] } } = this.adventure;
    const needing = (site: Site, who: string, needs: (Need | Condition)[]): { site: Site; who: string; need: Need }[] =>
      needs.flatMap((need) => (need.type === 'effect-active' ? [] : { site, who, need }));
    for (const level of levels) {
      for (const fitting of [...level.doors, ...level.stairs]) {
        if (fitting.gate && !('side' in fitting && this.#worked.has(doorId(level.id, fitting))))
          yield* needing(siteOf(level, fitting), this.#gateName(level, fitting), [fitting.gate.condition]);
      }
    }
    for (const { name, if: conditions } of story.interactions) yield* needing({ part: name }, `“${name}”`, conditions);
    for (const listener of listenersOf(story)) {
      const { name } =
        'trigger' in listener ? listener.trigger : 'objective' in listener ? listener.objective : listener.quest;
      const { cue, if: conditions } = listener.when;
      const carried: Need[] = cue.type === 'gain-item' ? [{ type: 'has-item', item: cue.item, consumes: false }] : [];
      yield* needing({ part: name }, `“${name}”`, [...(cue.type === 'flag-set' ? [cue] : carried), ...conditions]);
    }
  }

  #isProvided(need: Need): boolean {
    return need.type === 'has-item'
      ? this.#items.has(need.item) || this.#hopes.isSold(need.item)
      : this.#flags.has(need);
  }

  #needName(need: Need): string {
    if (need.type === 'has-item') return `the item “${this.catalogue.items.find(need.item)?.name ?? need.item}”`;
    return `the flag “${need.key}”${need.value === undefined ? '' : ` = ${JSON.stringify(need.value)}`}`;
  }

  #gateName(level: Level, fitting: Door | Stairs): string {
    const what =
      'side' in fitting
        ? `${fitting.name ?? fitting.kind} at ${edgeName(fitting)}`
        : `stairs at ${squareName(fitting)}`;
    return `The gate on the ${what} of ${this.#levelName(level)}`;
  }

  #levelName({ dungeon, number }: Level): string {
    return this.adventure.levels.every((level) => level.dungeon === dungeon)
      ? `level ${number}`
      : `level ${number} of ${dungeon}`;
  }
}

function siteOf(level: Level, fitting: Door | Stairs): Site {
  return { level: level.id, room: layoutOf(level).squareAt(fitting).place.room?.key };
}
