import { InputError } from '../../input-error.ts';
import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import { SCORES } from '../../rules/catalogue/entry.ts';
import { Interview } from './interview.ts';
import { ENTERED } from './person.ts';
import type { Question } from './question.ts';

/** Answers given ahead of their questions, as a command's options are. */
export interface Plan {
  class?: string | undefined;
  level?: number | undefined;
  gender?: string | undefined;
  name?: string | undefined;
  alignment?: string | undefined;
  role?: string | undefined;
  /** `rolled`, `average` or six numbers. */
  scores?: string | undefined;
}

export function requireSixScores(numbers: readonly string[]): void {
  if (numbers.length === SCORES.length) return;
  const order = SCORES.join(', ').toUpperCase();
  throw new InputError(`Give six scores as whole numbers, for ${order}. The numbers here are ${numbers.join(', ')}.`);
}

/** The plan's answer to the question at hand, if it has one. */
export function planned(plan: Plan, { answered }: Interview, { topic, level }: Question): string | undefined {
  const numbers = /^[\d\s,;/]+$/.test(plan.scores ?? '') ? plan.scores?.match(/\d+/g) : undefined;
  switch (topic) {
    case 'more':
      return plan.level === undefined ? undefined : level < plan.level ? 'Yes' : 'No';
    case 'scores':
      if (numbers) requireSixScores(numbers);
      return numbers ? ENTERED.label : plan.scores;
    case 'score':
      return numbers?.[answered.filter(({ question }) => question.topic === 'score').length];
    case 'spell':
    case 'armour':
    case 'weapon':
    case 'item':
      return undefined;
    default:
      return plan[topic];
  }
}

/** Builds with the builder's own pick of class or, if the other answers rule that out, with the first that they allow. */
export function withAnyClass<Built>(catalogue: Catalogue, build: (fallback?: string) => Built): Built {
  let objection: unknown;
  for (const fallback of [undefined, ...catalogue.classes.all.map(({ name }) => name)]) {
    try {
      return build(fallback);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      objection ??= error;
    }
  }
  throw objection;
}

/** Builds an NPC without asking anything. */
export function followPlan(catalogue: Catalogue, seed: string, plan: Plan): Interview {
  return withAnyClass(catalogue, (fallback) => {
    const interview = new Interview(catalogue, seed);
    const full = { ...plan, class: plan.class ?? fallback };
    while (interview.question) interview.answer(planned(full, interview, interview.question));
    return interview;
  });
}
