import { CsvError, parse } from 'csv-parse/sync';
import { InputError } from '../../input-error.ts';
import { fold } from '../../rules/names.ts';
import { formatFault } from '../fault.ts';
import { ENTERED } from './person.ts';
import { requireSixScores } from './plan.ts';
import type { Topic } from './question.ts';

const LONGEST_SCRIPT = 100_000;

export const SEED = 'Seed';

/** A cell that says which question the next one answers. Scripts are saved with the first of each. */
export const LABELS: Partial<Record<Topic, string[]>> = {
  class: ['Class', 'Race'],
  gender: ['Gender'],
  name: ['Name'],
  alignment: ['Alignment'],
  role: ['Role'],
  scores: ['Ability scores', 'Scores'],
  armour: ['Armour', 'Armor'],
  weapon: ['Weapon'],
  item: ['Magic item', 'Magic items'],
};
const TOPICS = new Map(
  Object.entries(LABELS).flatMap(([topic, labels]) => labels.map((label) => [fold(label), topic as Topic])),
);

/** One level's answers. Those without a label come in the order of the questions, on either side of the Yes or No. */
export interface Line {
  number: number;
  labelled: Map<Topic, string[]>;
  before: string[];
  more?: boolean;
  after: string[];
}

function fault(file: string, line: number, message: string): InputError {
  return new InputError(formatFault({ file, line, message, severity: 'error' }));
}

/** Gives a place to whatever is wrong with the input that `read` reads. */
export function faultAt<Result>(file: string, line: number, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? fault(file, line, error.message) : error;
  }
}

function lineOf(number: number, cells: string[]): Line {
  const line: Line = { number, labelled: new Map(), before: [], after: [] };
  const isNumber = (cell = ''): boolean => /^\d+$/.test(cell);
  const isEntered = (cell = ''): boolean => [ENTERED.label, ...ENTERED.aliases].map(fold).includes(fold(cell));
  const scores: string[] = [];
  for (let cell = cells.shift(); cell !== undefined; cell = cells.shift()) {
    const word = fold(cell);
    const topic = TOPICS.get(word);
    // Six numbers need no introduction, so any that they have is passed over.
    if (topic === 'scores' && (isNumber(cells[0]) || (isEntered(cells[0]) && isNumber(cells[1])))) continue;
    if (isEntered(cell) && isNumber(cells[0])) continue;
    if (topic) line.labelled.set(topic, [...(line.labelled.get(topic) ?? []), cells.shift() ?? '']);
    else if (isNumber(cell)) scores.push(String(Number(cell)));
    else if (line.more === undefined && /^(yes|y|no|n)$/.test(word)) line.more = word.startsWith('y');
    else (line.more === undefined ? line.before : line.after).push(cell);
  }
  if (scores.length > 0) {
    requireSixScores(scores);
    line.labelled.set('score', scores).set('scores', [...(line.labelled.get('scores') ?? []), ENTERED.label]);
  }
  return line;
}

function rowsOf(file: string, text: string): { number: number; cells: string[] }[] {
  const rows: { number: number; cells: string[] }[] = [];
  try {
    parse(text, {
      bom: true,
      delimiter: [',', ';', '\t'],
      record_delimiter: ['\r\n', '\n', '\r'],
      comment: '#',
      comment_no_infix: true,
      trim: true,
      relax_quotes: true,
      relax_column_count: true,
      on_record: (cells, { lines }) => void (cells.some(Boolean) && rows.push({ number: lines, cells })),
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw fault(
      file,
      (rows.at(-1)?.number ?? 0) + 1,
      'A quotation mark from here on is unclosed, or has text after it.',
    );
  }
  return rows;
}

export function readLines(file: string, text: string): { seed: string | undefined; lines: Line[] } {
  if (text.length > LONGEST_SCRIPT) throw fault(file, 1, `A script has at most ${LONGEST_SCRIPT} characters.`);
  const garbled = text.split('\n').findIndex((line) => /[\0\ufffd]/.test(line));
  if (garbled >= 0) throw fault(file, garbled + 1, 'The file is not UTF-8 text. Save it as UTF-8.');
  const rows = rowsOf(file, text);
  const seeding = fold(rows[0]?.cells[0] ?? '') === fold(SEED) ? rows.shift() : undefined;
  const [seed, spare] = seeding?.cells.slice(1).filter(Boolean) ?? [];
  if (seeding && (!seed || spare)) throw fault(file, seeding.number, 'The seed has a line to itself, as in “Seed, 7”.');
  if (rows.length === 0) throw fault(file, 1, 'The script has no answers. Give it a line for each level.');
  return { seed, lines: rows.map(({ number, cells }) => faultAt(file, number, () => lineOf(number, cells))) };
}
