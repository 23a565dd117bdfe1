import type { Cue } from '../dungeon/story.ts';
import type { GameEvent, Told } from '../events.ts';
import type { OpenPlay } from '../open-play.ts';
import { characters, livingCharacters } from '../party.ts';
import type { Play } from '../play.ts';
import { answer, setQuest } from './answer.ts';
import { isMarked, isReady, MARK, progressOf } from './progress.ts';
import { actsOnTheSpot, type Script, scriptOf } from './script.ts';

/** Triggers can set one another off for ever. Quests cannot, since each step of one happens once. */
const MOST_FIRINGS = 50;

function cueIn(event: GameEvent): Cue | undefined {
  if (event.type === 'cue') return event.cue;
  if (event.type === 'came-home') return { type: 'enter-town' };
  return event.type === 'flag-set' ? { type: 'flag-set', key: event.key, value: event.value } : undefined;
}

function gains(play: Play, script: Script): Cue[] {
  const progress = progressOf(play);
  const before = progress.held;
  const held = new Map<string, number>();
  for (const { items } of script.items.length > 0 ? characters(play) : []) {
    for (const stack of items) {
      if (script.items.includes(stack.item)) held.set(stack.item, (held.get(stack.item) ?? 0) + stack.count);
    }
  }
  const cues: Cue[] = [];
  progress.held = {};
  for (const [item, count] of held) {
    progress.held[item] = count;
    if (count > (Object.hasOwn(before, item) ? (before[item] ?? 0) : 0)) cues.push({ type: 'gain-item', item });
  }
  return cues;
}

function defeats(play: Play): Cue[] {
  const { beaten } = progressOf(play);
  if (beaten.length === 0 || play.game.encounter?.round || livingCharacters(play).length === 0) return [];
  return [...new Set(beaten.splice(0))].map((monster) => ({ type: 'defeat', monster }));
}

function asTold(cues: readonly Cue[]): Told[] {
  return cues.map((cue) => ({ to: 'referee', event: { type: 'cue', cue } }));
}

/** Reads through what a command has told, and writes the story's answers in where their cues fell. */
class Unfolding {
  #read = 0;
  /** Where the last answer ends. No later one goes before it, so they are told in the order they happened. */
  #written = 0;
  #firings = 0;

  constructor(
    private readonly play: OpenPlay,
    private readonly script: Script,
  ) {}

  run(): void {
    const { play, script } = this;
    const { told } = play;
    const taking = told.findLastIndex(({ event }) => event.type === 'took');
    if (taking >= 0) told.splice(taking + 1, 0, ...asTold(gains(play, script)));
    do {
      for (let next = told[this.#read]; next; next = told[this.#read]) this.#readEvent(next.event);
      told.push(...asTold([...defeats(play), ...gains(play, script)]));
    } while (this.#read < told.length);
    if (this.#firings > MOST_FIRINGS) play.tell({ type: 'cascade-stopped', most: MOST_FIRINGS }, 'referee');
  }

  #readEvent(event: GameEvent): void {
    const { play } = this;
    const { told } = play;
    if (event.type === 'cue') {
      told.splice(this.#read, 1);
      this.#written--;
    } else this.#read++;
    this.#written = Math.max(this.#written, this.#read);
    if (!play.game.position) progressOf(play).level = undefined;
    const cue = cueIn(event);
    for (const listener of cue ? this.script.listenersFor(cue) : []) {
      if (livingCharacters(play).length === 0 || !isReady(play, listener)) continue;
      if (listener.does === 'fire' && ++this.#firings > MOST_FIRINGS) continue;
      const end = told.length;
      answer(play, listener);
      // What changes the scene must follow all that has been told of the scene.
      if (actsOnTheSpot(listener)) this.#written = end;
      const answers = told.splice(end);
      told.splice(this.#written, 0, ...answers);
      this.#written += answers.length;
    }
  }
}

/** Once after each command, the adventure's triggers and quests answer whatever it has done. */
export function unfold(play: OpenPlay): void {
  const script = scriptOf(play.setting);
  if (!script) return;
  for (const quest of script.standing) {
    if (!isMarked(play, MARK.set(quest)) && livingCharacters(play).length > 0) setQuest(play, quest);
  }
  new Unfolding(play, script).run();
  if (!play.game.position) progressOf(play).level = undefined;
}
