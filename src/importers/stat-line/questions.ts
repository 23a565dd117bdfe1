/** Something that a stat line leaves open. With no `options`, the answer is typed. */
export interface Question {
  topic: string;
  prompt: string;
  /** What to call the answer, in a few words. */
  label: string;
  options?: { label: string; value: string }[];
  example?: string;
}

/** By topic. */
export type Answers = Record<string, string>;

/** Stops the reading, which starts again from the top once there is an answer. */
export class Unanswered extends Error {
  constructor(readonly question: Question) {
    super(question.prompt);
  }
}

export function answerTo(question: Question, answers: Answers): string {
  const answer = answers[question.topic];
  if (answer === undefined || question.options?.every(({ value }) => value !== answer)) throw new Unanswered(question);
  return answer;
}
