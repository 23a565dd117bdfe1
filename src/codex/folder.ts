import { readFileSync, statSync } from 'node:fs';
import { InputError } from '../input-error.ts';
import { DOCUMENT_LIMITS } from './document.ts';
import type { Source } from './entries/reading.ts';
import { type Fault, FaultList, formatFault } from './fault.ts';
import { type FoundFile, isSystemError } from './files.ts';
import { sourceOf } from './source.ts';

/** Files read as far as their sections. Later stages add to the same lists of faults. */
export class Folder {
  readonly sources: Source[] = [];
  readonly #lists: FaultList[] = [];

  constructor(files: readonly FoundFile[]) {
    for (const { path, folders } of files) {
      const faults = new FaultList(path);
      const text = readText(faults);
      const source = text === undefined ? undefined : sourceOf(text, faults, folders);
      this.#lists.push(faults);
      if (source) this.sources.push(source);
    }
  }

  get faults(): Fault[] {
    return this.#lists.flatMap(({ all }) => all.toSorted((a, b) => a.line - b.line));
  }
}

/** The text of the file that `faults` is for. */
export function readText(faults: FaultList): string | undefined {
  try {
    if (statSync(faults.file).size <= DOCUMENT_LIMITS.characters * 4) return readFileSync(faults.file, 'utf8');
    faults.error(1, `The file is over ${DOCUMENT_LIMITS.characters} characters long.`, 'Split it into several.');
  } catch (error) {
    if (!isSystemError(error)) throw error;
    faults.error(1, `The file cannot be read (${error.code}).`);
  }
  return undefined;
}

/** The same for a file that nothing can be done without. */
export function requireText(path: string): string {
  const faults = new FaultList(path);
  const text = readText(faults);
  if (text === undefined) throw new InputError(faults.all.map(formatFault).join('\n'));
  return text;
}
