const MOST_KEPT = 5000;
const LONGEST_KEPT = 200;

/** Keeps a pure function's answers for short texts. Users can think of any number, so it starts afresh when full. */
export function rememberByText<Answer>(work: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    let answer = answers.get(text);
    if (answer === undefined) {
      answer = work(text);
      if (answers.size >= MOST_KEPT) answers.clear();
      if (text.length <= LONGEST_KEPT) answers.set(text, answer);
    }
    return answer;
  };
}

/** Keeps a pure function's answer for as long as its subject lasts. The subject must never change. */
export function remember<Subject extends object, Answer>(
  work: (subject: Subject) => Answer,
): (subject: Subject) => Answer {
  const answers = new WeakMap<Subject, Answer>();
  return (subject) => {
    let answer = answers.get(subject);
    if (answer === undefined) {
      answer = work(subject);
      answers.set(subject, answer);
    }
    return answer;
  };
}
