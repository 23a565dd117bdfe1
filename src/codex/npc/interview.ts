import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import { gainLevel } from '../../rules/characters/advance.ts';
import { createCharacter } from '../../rules/characters/create.ts';
import type { Maker } from '../../rules/characters/maker.ts';
import { VETERAN_GOLD } from '../../rules/characters/npc.ts';
import { outfit } from '../../rules/characters/outfit.ts';
import { growSpellBook, memorisePrepared } from '../../rules/characters/spells.ts';
import type { Character } from '../../rules/creature.ts';
import { freshStream } from '../../rules/dice/stream.ts';
import { DEFAULT_RULESET } from '../../rules/ruleset.ts';
import { askGear } from './gear.ts';
import { askPerson, type Person } from './person.ts';
import { type Asking, ask, checkedAnswer, type Question } from './question.ts';
import { askSpells } from './spells.ts';

export interface Npc extends Pick<Person, 'gender' | 'forHire'> {
  character: Character;
}

function askForMore({ characterClass: { name, levels } }: Person, { level, maxHp }: Character): Asking<boolean> {
  const barred = level >= levels.length ? `The ${name} class stops at level ${level}.` : undefined;
  const options = [
    { label: 'Yes', value: true, barred },
    { label: 'No', value: false },
  ];
  return ask({
    topic: 'more',
    level,
    prompt: `Level ${level}, ${maxHp} hp. Another level?`,
    options,
    suggestion: 'No',
  });
}

/** Each stage has dice of its own, so that changing one answer leaves the other rolls as they were. */
function* career(catalogue: Catalogue, seed: string): Asking<Npc> {
  const dice = (stage: string): Maker => ({
    catalogue,
    ruleset: DEFAULT_RULESET,
    stream: freshStream(seed, `npc ${stage}`),
  });
  const person = yield* askPerson(dice('person'));
  const { characterClass, gender, forHire, ...choices } = person;
  const character = createCharacter(dice('level 1'), { ...choices, id: 'npc', classId: characterClass.id });

  // A player character's new spells are rolled. These are put back, to be asked for.
  Object.assign(character, { spellBook: [], prepared: [] });
  yield* askSpells(dice('spells 1'), character);
  while (yield* askForMore(person, character)) {
    const { spellBook, prepared } = structuredClone(character);
    gainLevel(dice(`level ${character.level + 1}`), character);
    Object.assign(character, { spellBook, prepared });
    yield* askSpells(dice(`spells ${character.level}`), character);
  }
  growSpellBook(dice('book'), character);
  memorisePrepared(character);

  if (character.level > 1) outfit(catalogue, character, VETERAN_GOLD);
  yield* askGear(dice('gear'), character);
  return { character, gender, forHire };
}

export interface Answered {
  question: Question;
  answer: string;
}

/** The builder's questions, one at a time. The same seed and answers always give the same NPC. */
export class Interview {
  readonly answered: Answered[] = [];
  readonly #career: Asking<Npc>;
  #state: IteratorResult<Question, Npc>;

  constructor(
    readonly catalogue: Catalogue,
    readonly seed: string,
  ) {
    this.#career = career(catalogue, seed);
    this.#state = this.#career.next();
  }

  /** Absent once the NPC is finished. */
  get question(): Question | undefined {
    return this.#state.done ? undefined : this.#state.value;
  }

  get npc(): Npc {
    if (!this.#state.done) throw new RangeError('The interview is not over.');
    return this.#state.value;
  }

  /** With nothing typed, the builder picks. A wrong answer throws an `InputError`, and the question stands. */
  answer(typed?: string): void {
    const { question } = this;
    if (!question) throw new RangeError('The interview is over.');
    const answer = typed === undefined ? question.suggestion : checkedAnswer(question, typed);
    this.answered.push({ question, answer });
    this.#state = this.#career.next(answer);
  }
}
