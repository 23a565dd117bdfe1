import { type Choice, candidates } from '../../crawl/choose.ts';
import { InputError } from '../../input-error.ts';
import { fold } from '../../rules/names.ts';
import { didYouMean } from '../fault.ts';

export const LONGEST_NPC_NAME = 32;
const MOST_LISTED = 12;

export type Topic =
  | 'class'
  | 'gender'
  | 'name'
  | 'alignment'
  | 'role'
  | 'scores'
  | 'score'
  | 'spell'
  | 'more'
  | 'armour'
  | 'weapon'
  | 'item';

export interface Option<Value = unknown> extends Choice<Value> {
  /** Why it cannot be chosen. Such an option is never offered, and is here to explain a wrong answer. */
  barred?: string | undefined;
}

export interface Question {
  topic: Topic;
  prompt: string;
  /** The level being built. */
  level: number;
  /** Absent for the name, which is free text. */
  options?: readonly Option[];
  /** What the builder picks when left to itself. */
  suggestion: string;
}

/** A part of the interview. It yields questions, is sent their checked answers, and comes to a `Result`. */
export type Asking<Result> = Generator<Question, Result, string>;

export function* ask<Value>(
  question: Omit<Question, 'options'> & { options: readonly Option<Value>[] },
): Asking<Value> {
  const answer = yield question;
  const chosen = question.options.find(({ label }) => label === answer);
  if (!chosen) throw new RangeError(`“${answer}” was not offered for “${question.prompt}”`);
  return chosen.value;
}

export function offered({ options = [] }: Pick<Question, 'options'>): Option[] {
  return options.filter(({ barred }) => !barred);
}

function listed(options: readonly Option[]): string {
  const labels = options.slice(0, MOST_LISTED).map(({ label }) => `“${label}”`);
  const more = options.length > MOST_LISTED ? [`${options.length - MOST_LISTED} more`] : [];
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format([...labels, ...more]);
}

function checkedName(typed: string): string {
  const name = typed.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (!fold(name)) throw new InputError('A name needs a letter or a digit.');
  if (name.length > LONGEST_NPC_NAME) throw new InputError(`A name has at most ${LONGEST_NPC_NAME} characters.`);
  return name;
}

/** The answer that typed text stands for. Anything unknown, ambiguous or against the rules is refused with the cause. */
export function checkedAnswer(question: Question, typed: string): string {
  const { options, prompt } = question;
  if (!options) return checkedName(typed);
  const meant = new Set(candidates(typed, options));
  const found = options.filter((option) => meant.has(option));
  const allowed = offered({ options: found });
  if (allowed[0] && allowed.length === 1) return allowed[0].label;
  if (allowed.length > 1) throw new InputError(`“${typed}” could be ${listed(allowed)}.`);
  if (found[0]) throw new InputError(found[0].barred);
  const open = offered(question);
  const labels = open.map(({ label }) => label);
  const hint =
    question.topic === 'score'
      ? `Give a number from ${labels[0]} to ${labels.at(-1)}.`
      : (didYouMean(typed, labels) ?? `Answer ${listed(open)}.`);
  throw new InputError(`“${typed}” does not answer “${prompt}” ${hint}`);
}
