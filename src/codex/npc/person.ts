import { classChoices } from '../../crawl/roster.ts';
import type { CharacterClass } from '../../rules/catalogue/character-class.ts';
import { ALIGNMENTS, type Alignment, SCORES, type Scores } from '../../rules/catalogue/entry.ts';
import type { Maker } from '../../rules/characters/maker.ts';
import { preferring } from '../../rules/characters/preferring.ts';
import { bestTrade, rollScores, SCORE_RANGE } from '../../rules/characters/scores.ts';
import { namesTable } from '../../rules/characters/tables.ts';
import { pick } from '../../rules/dice/stream.ts';
import { headline } from '../../rules/names.ts';
import { type Asking, ask, type Option } from './question.ts';

export const GENDERS = ['female', 'male', 'non-binary'] as const;
type Gender = (typeof GENDERS)[number];

const AVERAGE_SCORE = 11;
const BY_NAME = 'As the name suggests';

export const ENTERED = { label: 'Entered', aliases: ['hand', 'by hand', 'enter', 'manual'], value: 'entered' } as const;
const METHODS: Option<'rolled' | 'average' | 'entered'>[] = [
  { label: 'Rolled', aliases: ['roll', 'random', 'randomgen', '3d6'], value: 'rolled' },
  { label: 'Average', value: 'average' },
  ENTERED,
];

export const FOR_HIRE = 'For hire';
const ROLES: Option<boolean>[] = [
  { label: 'Met in play', aliases: ['foe', 'villain', 'ally'], value: false },
  { label: FOR_HIRE, aliases: ['retainer', 'hireling'], value: true },
];

/** All that is settled before the first level. */
export interface Person {
  characterClass: CharacterClass;
  gender: Gender | undefined;
  name: string;
  alignment: Alignment;
  forHire: boolean;
  scores: Scores;
}

function optionsOf<Word extends string>(words: readonly Word[]): Option<Word>[] {
  return words.map((word) => ({ label: headline(word), value: word }));
}

function* askScores({ stream }: Maker, characterClass: CharacterClass): Asking<Scores> {
  const prompt = 'How are the ability scores found?';
  const method = yield* ask({ topic: 'scores', level: 1, prompt, options: METHODS, suggestion: 'Rolled' });
  const scores = bestTrade(characterClass, rollScores(stream));
  if (method === 'rolled') return scores;
  const { least, most } = SCORE_RANGE;
  for (const score of SCORES) {
    const needed = characterClass.requirements[score] ?? least;
    const tooLow = `The ${characterClass.name} class needs ${score.toUpperCase()} ${needed} or more.`;
    const options = Array.from({ length: most - least + 1 }, (_, index) => least + index).map((value) => ({
      label: String(value),
      value,
      barred: value < needed ? tooLow : undefined,
    }));
    const suggestion = String(Math.min(most, Math.max(needed, scores[score])));
    const question = { topic: 'score', level: 1, prompt: `${score.toUpperCase()}?`, options, suggestion } as const;
    scores[score] = method === 'average' ? AVERAGE_SCORE : yield* ask(question);
  }
  return scores;
}

export function* askPerson(maker: Maker): Asking<Person> {
  const { catalogue, stream } = maker;
  const level = 1;
  const classes = classChoices({ catalogue });
  const suggestion = pick(stream, classes).label;
  const classId = yield* ask({ topic: 'class', level, prompt: 'Which class?', options: classes, suggestion });
  const characterClass = catalogue.classes.get(classId);

  const genders = [...optionsOf(GENDERS), { label: BY_NAME, aliases: ['any', 'none'], value: undefined }];
  const stated = yield* ask({ topic: 'gender', level, prompt: 'Which gender?', options: genders, suggestion: BY_NAME });
  const names = namesTable.rows(catalogue);
  const fitting = preferring(names, (row) => row.gender?.toLowerCase() === stated);
  const name = yield { topic: 'name', level, prompt: 'What name?', suggestion: pick(stream, fitting).name };
  const usual = names.find((row) => row.name === name)?.gender?.toLowerCase();

  const alignment = yield* ask({
    topic: 'alignment',
    level,
    prompt: 'Which alignment?',
    options: optionsOf(ALIGNMENTS),
    suggestion: headline(pick(stream, ALIGNMENTS)),
  });
  const prompt = 'Met in play, or for hire in town?';
  const forHire = yield* ask({ topic: 'role', level, prompt, options: ROLES, suggestion: 'Met in play' });
  const scores = yield* askScores(maker, characterClass);
  return { characterClass, gender: stated ?? GENDERS.find((one) => one === usual), name, alignment, forHire, scores };
}
