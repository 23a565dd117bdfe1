import { z } from 'zod';
import type { Cue, Interaction, Objective, Part, Quest, Story, Trigger } from '../../crawl/dungeon/story.ts';
import { oneOrMore } from '../../crawl/powers/define.ts';
import { placeKey } from '../../crawl/story/script.ts';
import { fold } from '../../rules/names.ts';
import { blocksOf } from '../document.ts';
import type { FaultList } from '../fault.ts';
import type { Home, PartOutline } from './outline.ts';
import type { Places } from './places.ts';
import { readAloud, refereeText } from './prose.ts';
import type { Schemas } from './schemas.ts';
import { StoryRules } from './story-rules.ts';
import { StorySchemas } from './story-schemas.ts';
import { flag, name, SCHEMA_LIMITS, text } from './values.ts';
import { rulesIn, type Written } from './written.ts';

const STORY_LIMITS = { parts: 2000, buttons: 8 } as const;

const SHARED = ['speaker', 'if', 'unless'] as const;
const NEEDS = z.enum(['all', 'any']);

function entering({ dungeon, level, room, inside }: Home): Cue | undefined {
  if (inside === 'town') return { type: 'enter-town' };
  if (inside === 'dungeon') return { type: 'enter-dungeon', dungeon };
  if (!inside || !level) return undefined;
  return room ? { type: 'enter-room', level, room } : { type: 'enter-level', level };
}

function isSet(written: Written | undefined): boolean {
  return written?.parse(flag) ?? false;
}

/** Reads the headings that are triggers, actions, quests and objectives. */
export class StoryReader {
  readonly #rules: StoryRules;
  readonly #lines = new Map<string, number>();
  readonly #buttons = new Map<string, number>();

  constructor(
    private readonly schemas: Schemas,
    private readonly places: Places,
    private readonly faults: FaultList,
  ) {
    this.#rules = new StoryRules(new StorySchemas(schemas), places);
  }

  read(parts: readonly PartOutline[]): Story | undefined {
    const tooMany = parts[STORY_LIMITS.parts];
    if (tooMany) return this.#error(tooMany, `A story has at most ${STORY_LIMITS.parts} parts.`);
    const story: Story = { triggers: [], interactions: [], quests: [] };
    for (const part of parts) {
      if (part.kind === 'trigger') story.triggers.push(...this.#trigger(part));
      if (part.kind === 'action') story.interactions.push(...this.#interaction(part));
      if (part.kind === 'quest') story.quests.push(this.#quest(part));
    }
    return parts.length > 0 ? story : undefined;
  }

  #trigger(outline: PartOutline): Trigger[] {
    const { home } = outline;
    const [part, rules] = this.#open(outline, ['when', 'then', 'repeats']);
    const cue = rules.when ? undefined : entering(home);
    if (!rules.when && !cue)
      this.#error(outline, 'Nothing sets this off.', 'Give it a “when”, or put it under a room.');
    const when = rules.when
      ? this.#rules.clause(rules.when, home, rules)
      : cue && { cue, ...this.#rules.proviso(rules) };
    const outcome = { repeats: isSet(rules.repeats), consequences: this.#rules.consequences(rules.then, home) };
    this.#claim(outline, 'trigger');
    return when ? [{ ...part, when, ...outcome }] : [];
  }

  #interaction(outline: PartOutline): Interaction[] {
    const [part, rules] = this.#open(outline, ['at', 'then', 'repeats', 'refusal', 'with', 'hidden', 'phrases']);
    const at = this.#placeOf(outline, rules.at);
    const details = {
      ...this.#rules.proviso(rules),
      phrases: rules.phrases?.parse(oneOrMore(name)) ?? [],
      hidden: isSet(rules.hidden),
      with: rules.with?.parse(this.schemas.monster),
      refusal: rules.refusal?.parse(text),
      repeats: isSet(rules.repeats),
      consequences: this.#rules.consequences(rules.then, outline.home),
    };
    if (!at) return [];
    const place = placeKey(at);
    const buttons = (this.#buttons.get(place) ?? 0) + Number(!details.hidden);
    this.#buttons.set(place, buttons);
    if (buttons > STORY_LIMITS.buttons) this.#error(outline, `One place has at most ${STORY_LIMITS.buttons} buttons.`);
    this.#claim(outline, `action ${place}`);
    return [{ ...part, at, ...details }];
  }

  #placeOf(outline: PartOutline, at?: Written): Interaction['at'] | undefined {
    const { inside, level, room } = outline.home;
    if (at) return at.value === 'town' ? 'town' : this.places.room(at, outline.home);
    if (inside === 'town') return inside;
    if (level && room) return { level, room };
    return this.#error(
      outline,
      'This action has no place.',
      'Put it under a room with one more #, or give it an “at”.',
    );
  }

  #quest(outline: PartOutline): Quest {
    const { home } = outline;
    const [part, rules] = this.#open(outline, ['when', 'needs', 'success', 'rewards', 'victory']);
    const objectives = outline.objectives.flatMap((objective) => this.#objective(objective, outline));
    if (objectives.length === outline.objectives.length && objectives.every(({ optional }) => optional)) {
      this.#error(outline, 'This quest needs an objective that is not optional.', 'Add “Objective: Name” under it.');
    }
    if (!rules.when) (rules.if ?? rules.unless)?.error('Conditions need a cue.', 'Give the quest a “when”.');
    this.#claim(outline, 'quest');
    return {
      ...part,
      when: rules.when && this.#rules.clause(rules.when, home, rules),
      objectives,
      needs: rules.needs?.parse(NEEDS) ?? 'all',
      success: rules.success?.parse(text),
      rewards: this.#rules.consequences(rules.rewards, home),
      victory: isSet(rules.victory),
    };
  }

  #objective(outline: PartOutline, quest: PartOutline): Objective[] {
    const { home } = outline;
    const [part, rules] = this.#open(outline, ['when', 'hidden', 'revealed', 'optional', 'success']);
    if (!rules.when) this.#error(outline, 'Nothing achieves this.', 'Give it a “when”, such as “gain-item: idol”.');
    const when = rules.when && this.#rules.clause(rules.when, home, rules);
    const details = {
      hidden: isSet(rules.hidden) || !!rules.revealed,
      revealed: rules.revealed && this.#rules.clause(rules.revealed, home),
      optional: isSet(rules.optional),
      success: rules.success?.parse(text),
    };
    this.#claim(outline, `objective ${quest.name}`);
    return when ? [{ ...part, when, ...details }] : [];
  }

  /** What every part has, and the rest of its rules. */
  #open<Name extends string>(
    outline: PartOutline,
    names: readonly Name[],
  ): [Part, Partial<Record<Name | (typeof SHARED)[number], Written>>] {
    const { blocks } = outline.section;
    const rules = rulesIn(blocksOf(outline.section, 'rules'), [...names, ...SHARED], this.faults);
    const beat = readAloud(blocks);
    const { text: longest, name: widest } = SCHEMA_LIMITS;
    if (beat && beat.length > longest) this.#error(outline, `Its beat is over ${longest} characters long.`);
    if (outline.name.length > widest) this.#error(outline, `Its name is over ${widest} characters long.`);
    return [{ name: outline.name, beat, speaker: rules.speaker?.parse(name), notes: refereeText(blocks) }, rules];
  }

  /** A game remembers each part by its name. */
  #claim(outline: PartOutline, scope: string): void {
    const key = `${scope}/${fold(outline.name)}`;
    const earlier = this.#lines.get(key);
    if (earlier) this.#error(outline, `The ${outline.kind} at line ${earlier} has this name too.`, 'Rename one.');
    else this.#lines.set(key, outline.section.line);
  }

  #error({ section }: PartOutline, message: string, suggestion?: string): undefined {
    this.faults.error(section.line, message, suggestion);
    return undefined;
  }
}
