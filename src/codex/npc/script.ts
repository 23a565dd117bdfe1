import { InputError } from '../../input-error.ts';
import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import { fold } from '../../rules/names.ts';
import { Interview } from './interview.ts';
import type { Question } from './question.ts';
import { faultAt, LABELS, type Line, readLines, SEED } from './script-lines.ts';

/** Drops the class that may head each level's line. */
function passClass({ catalogue, answered }: Interview, line: Line): void {
  const named = (typed: string): string | undefined =>
    catalogue.classes.all.find(({ id, name, aliases }) => [id, name, ...aliases].map(fold).includes(fold(typed)))?.name;
  const typed = line.labelled.get('class')?.shift() ?? (named(line.before[0] ?? '') && line.before.shift());
  const own = answered[0]?.answer;
  if (typed && named(typed) !== own)
    throw new InputError(`A B/X character keeps one class, and this one began as ${own}, not “${typed}”.`);
}

/** The line's answer to a question. A level goes on to the next if the script does. */
function answerIn(line: Line, { topic }: Question, isLast: boolean): string | undefined {
  if (topic === 'more') {
    if (line.more === true && isLast) throw new InputError('It says Yes to another level, but no line follows.');
    if (line.more === false && !isLast) throw new InputError('It says No to another level, but more lines follow.');
    return isLast ? 'No' : 'Yes';
  }
  const inOrder = topic === 'armour' || topic === 'weapon' || topic === 'item' ? line.after : line.before;
  const typed = line.labelled.get(topic)?.shift() ?? inOrder.shift();
  return typed && fold(typed) !== 'auto' ? typed : undefined;
}

function playLine(interview: Interview, line: Line, level: number, isLast: boolean): void {
  if (level > 1) passClass(interview, line);
  while (interview.question?.level === level) interview.answer(answerIn(line, interview.question, isLast));
  const [spare] = [...line.before, ...[...line.labelled.values()].flat(), ...line.after].filter(Boolean);
  if (spare) throw new InputError(`Level ${level} has no question left for “${spare}” to answer.`);
}

/** Builds the NPC that a script describes. `seeds.given` overrides the script's own, and `seeds.otherwise` stands in for it. */
export function playScript(
  catalogue: Catalogue,
  { name, text }: { name: string; text: string },
  seeds: { given?: string | undefined; otherwise: string },
): Interview {
  const { seed, lines } = readLines(name, text);
  const interview = new Interview(catalogue, seeds.given ?? seed ?? seeds.otherwise);
  for (const [index, line] of lines.entries()) {
    faultAt(name, line.number, () => playLine(interview, line, index + 1, index === lines.length - 1));
  }
  return interview;
}

function cell(text: string): string {
  return /[",;\t]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** An interview as the script that repeats it. */
export function writeScript({ seed, answered }: Interview): string {
  const lines: string[][] = [[SEED, seed]];
  for (const { question, answer } of answered) {
    const { level, topic } = question;
    const line = lines[level] ?? (level > 1 ? [answered[0]?.answer ?? ''] : []);
    lines[level] = [...line, ...(LABELS[topic]?.slice(0, 1) ?? []), answer];
  }
  return lines.map((line) => `${line.map(cell).join(', ')}\n`).join('');
}
