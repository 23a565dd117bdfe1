import Fuse from 'fuse.js';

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

const LONGEST_SLIP = 60;

/** A suggestion naming the known word nearest to a slip of the finger, if any is near. */
export function didYouMean(typed: string, known: Iterable<string>): string | undefined {
  if (typed.length > LONGEST_SLIP) return undefined;
  const alike = [...known].filter((word) => Math.abs(word.length - typed.length) <= Math.max(3, typed.length / 2));
  const [nearest] = new Fuse(alike, { threshold: 0.45, ignoreLocation: true }).search(typed, { limit: 1 });
  return nearest && `Did you mean “${nearest.item}”?`;
}
