import type { Condition } from '../../crawl/dungeon/gate.ts';
import type {
  Clause,
  Consequence,
  Cue,
  Interaction,
  Objective,
  Part,
  Proviso,
  Quest,
  Story,
  Trigger,
} from '../../crawl/dungeon/story.ts';
import { DAY, TURN } from '../../rules/time.ts';
import { paragraphs } from '../adventure/prose.ts';
import { conditionRules } from './gates.ts';
import { edgeName, type Places } from './places.ts';
import { amount, type Fields, oneOrMore, rulesBlock, unless, unlessEmpty } from './rules.ts';
import { heading, quotation, refereeNotes } from './text.ts';

/** Writes a story as one section, since its triggers go off in the order in which they are written. */
export class StoryWriter {
  constructor(private readonly places: Places) {}

  *write({ triggers, interactions, quests }: Story): Generator<string | undefined> {
    yield heading(2, 'Story');
    for (const trigger of triggers) yield this.#trigger(trigger);
    for (const action of interactions) yield this.#action(action);
    for (const quest of quests) yield* [this.#quest(quest), ...quest.objectives.map((one) => this.#objective(one))];
  }

  #trigger({ when, repeats, consequences, ...part }: Trigger): string | undefined {
    return section(3, 'Trigger', part, { ...this.#clause(when), ...this.#outcome(consequences, repeats) });
  }

  #action(action: Interaction): string | undefined {
    const { at, refusal, hidden, phrases, consequences, repeats } = action;
    return section(3, 'Action', action, {
      at: at === 'town' ? at : this.places.room(at),
      with: action.with,
      hidden: hidden || undefined,
      phrases: unlessEmpty(phrases),
      ...provisoRules(action),
      refusal,
      ...this.#outcome(consequences, repeats),
    });
  }

  #quest({ when, needs, success, rewards, victory, ...part }: Quest): string | undefined {
    return section(3, 'Quest', part, {
      ...(when && this.#clause(when)),
      needs: unless('all', needs),
      success,
      rewards: unlessEmpty(rewards.map((reward) => this.#consequence(reward))),
      victory: victory || undefined,
    });
  }

  #objective({ when, hidden, revealed, optional, success, ...part }: Objective): string | undefined {
    return section(4, 'Objective', part, {
      ...this.#clause(when),
      hidden: hidden || undefined,
      revealed: revealed && { ...this.#cue(revealed.cue), ...provisoRules(revealed) },
      optional: optional || undefined,
      success,
    });
  }

  #outcome(consequences: Consequence[], repeats: boolean): Fields {
    // biome-ignore lint/suspicious/noThenProperty: it is the author's word, and this is never awaited.
    return { then: unlessEmpty(consequences.map((one) => this.#consequence(one))), repeats: repeats || undefined };
  }

  #clause(clause: Clause): Fields {
    return {
      when: clause.cue.type === 'enter-town' ? clause.cue.type : this.#cue(clause.cue),
      ...provisoRules(clause),
    };
  }

  #cue(cue: Cue): Fields {
    switch (cue.type) {
      case 'enter-room':
        return { [cue.type]: this.places.room(cue) };
      case 'enter-level':
        return { [cue.type]: this.places.levelFrom(undefined, cue.level) };
      case 'enter-dungeon':
        return { [cue.type]: cue.dungeon };
      case 'enter-town':
        return { [cue.type]: true };
      case 'gain-item':
        return { [cue.type]: cue.item };
      case 'defeat':
        return { [cue.type]: cue.monster };
      case 'flag-set':
        return { [cue.type]: cue.value === undefined ? cue.key : { key: cue.key, value: cue.value } };
    }
  }

  #consequence(consequence: Consequence): unknown {
    return consequence.type === 'dismiss' ? consequence.type : { [consequence.type]: this.#details(consequence) };
  }

  #details(consequence: Exclude<Consequence, { type: 'dismiss' }>): unknown {
    switch (consequence.type) {
      case 'set-flag':
        return consequence.value === true ? consequence.key : { key: consequence.key, value: consequence.value };
      case 'give-item':
        return { item: consequence.item, count: unless(1, consequence.count), to: unless('first', consequence.to) };
      case 'take-item':
        return { item: consequence.item, count: unless(1, consequence.count) };
      case 'give-coins':
        return { ...consequence.coins, to: unless('first', consequence.to) };
      case 'give-xp':
        return consequence.to === 'each' ? consequence.amount : { amount: consequence.amount, to: consequence.to };
      case 'steps':
        return consequence.to === 'each' ? consequence.steps : { steps: consequence.steps, to: consequence.to };
      case 'spawn': {
        const { monsters, npcParty, distance, stance } = consequence;
        const groups = monsters.map(({ monster, count }) => ({ monster, count: amount(count) }));
        return { monsters: unlessEmpty(groups), npcParty, distance, stance };
      }
      case 'stance':
        return consequence.stance;
      case 'door': {
        const { type: _, door, ...changes } = consequence;
        return { ...this.places.levelFrom(undefined, door.level), which: edgeName(door), ...changes };
      }
      case 'move':
        return consequence.to === 'town' ? consequence.to : this.places.destination(undefined, consequence.to);
      case 'pass-time': {
        const { rounds } = consequence;
        if (rounds % DAY === 0) return { days: rounds / DAY };
        return rounds % TURN === 0 ? { turns: rounds / TURN } : { rounds };
      }
    }
  }
}

function section(depth: number, kind: string, { name, beat, notes, speaker }: Part, rules: Fields): string | undefined {
  return paragraphs([
    heading(depth, `${kind}: ${name}`),
    quotation(beat),
    refereeNotes(notes),
    rulesBlock({ speaker, ...rules }),
  ]);
}

function provisoRules(proviso: Proviso): Fields {
  const rules = (conditions: Condition[]): unknown => oneOrMore(conditions.map(conditionRules));
  return { if: rules(proviso.if), unless: rules(proviso.unless) };
}
