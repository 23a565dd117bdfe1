import { existsSync } from 'node:fs';
import { autocomplete, cancel, intro, isCancel, log, select, text } from '@clack/prompts';
import { Interview } from '../codex/npc/interview.ts';
import { type Plan, planned } from '../codex/npc/plan.ts';
import { checkedAnswer, offered, type Question } from '../codex/npc/question.ts';
import { InputError } from '../input-error.ts';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';

/** A longer list is narrowed by typing. */
const MOST_SHOWN = 10;
const output = process.stderr;

function faultIn(attempt: () => unknown): string | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** Enter alone always takes the builder's own pick. */
function prompt(question: Question): Promise<string | symbol> {
  const { topic, level, suggestion } = question;
  const message = topic === 'spell' ? `Level ${level}. ${question.prompt}` : question.prompt;
  if (!question.options || topic === 'score') {
    const validate = (typed?: string): string | undefined =>
      typed ? faultIn(() => checkedAnswer(question, typed)) : undefined;
    return text({ message, placeholder: suggestion, defaultValue: suggestion, validate, output });
  }
  const options = offered(question).map(({ label }) => ({ value: label }));
  const list = { message, options, initialValue: suggestion, maxItems: MOST_SHOWN, output };
  if (options.length <= MOST_SHOWN) return select(list);
  return autocomplete({ ...list, validate: (picked) => (picked ? undefined : 'Nothing matches that.') });
}

/** Asks whatever the plan leaves open. Gives nothing if the user gives up. */
export async function conduct(catalogue: Catalogue, seed: string, plan: Plan): Promise<Interview | undefined> {
  const interview = new Interview(catalogue, seed);
  intro('A new NPC. Enter takes the builder’s pick.', { output });
  for (let { question } = interview; question; { question } = interview) {
    const asked = question;
    const fault = faultIn(() => {
      const given = planned(plan, interview, asked);
      if (given !== undefined || offered(asked).length === 1) interview.answer(given);
    });
    if (fault) log.warn(fault, { output });
    if (interview.question !== asked) continue;
    const answer = await prompt(asked);
    if (isCancel(answer)) {
      cancel('Nothing was built.', { output });
      return undefined;
    }
    interview.answer(String(answer));
  }
  return interview;
}

export async function askWhereToSave(): Promise<string | undefined> {
  const path = await text({
    message: 'Save these answers as a script?',
    placeholder: 'A file name, or Enter for no',
    validate: (typed) => (typed && existsSync(typed.trim()) ? 'That file exists already.' : undefined),
    output,
  });
  return (typeof path === 'string' && path.trim()) || undefined;
}
