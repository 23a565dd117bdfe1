import { slips } from './slips.ts';

/** Something wrong in a user's file. An error keeps its entry out of play; a warning does not. */
export interface Fault {
  file: string;
  line: number;
  /** A whole sentence. */
  message: string;
  /** A whole sentence saying how to put it right. */
  suggestion?: string;
  severity: 'error' | 'warning';
}

/** Gathers the faults of one file, so that a reader can carry on and report them all at once. */
export class FaultList {
  readonly all: Fault[] = [];

  constructor(readonly file: string) {}

  error(line: number, message: string, suggestion?: string): void {
    this.#add('error', line, message, suggestion);
  }

  warn(line: number, message: string, suggestion?: string): void {
    this.#add('warning', line, message, suggestion);
  }

  get errorCount(): number {
    return this.all.filter(isError).length;
  }

  #add(severity: Fault['severity'], line: number, message: string, suggestion?: string): void {
    this.all.push({ file: this.file, line, message, ...(suggestion && { suggestion }), severity });
  }
}

export function isError(fault: Fault): boolean {
  return fault.severity === 'error';
}

/** One line in the form that editors and terminals link to its place. */
export function formatFault({ file, line, severity, message, suggestion }: Fault): string {
  return `${file}:${line}: ${severity}: ${message}${suggestion ? ` ${suggestion}` : ''}`;
}

/** Typing only part of a name counts as a little worse than two slips. */
const PART_OF_A_WORD = 2.5;

/** A suggestion naming the known word nearest to a slip of the finger, if any is near. */
export function didYouMean(typed: string, known: Iterable<string>): string | undefined {
  const wanted = typed.toLowerCase();
  let nearest: string | undefined;
  let fewest = Math.round(wanted.length / 3) + 1;
  for (const word of known) {
    const lower = word.toLowerCase();
    const isPart = lower.includes(wanted) && lower.length <= wanted.length * 3;
    const count = Math.min(slips(wanted, lower, fewest), isPart ? PART_OF_A_WORD : fewest);
    if (count < fewest) [nearest, fewest] = [word, count];
  }
  return nearest && `Did you mean “${nearest}”?`;
}

/** A checker's complaint as a sentence that says where it applies. */
export function problemAt(path: readonly PropertyKey[], message: string): string {
  return `${path.length > 0 ? `${path.join('.')}: ` : ''}${message}${/[.?]$/.test(message) ? '' : '.'}`;
}
