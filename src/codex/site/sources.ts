import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../input-error.ts';
import type { FaultList } from '../fault.ts';
import { FOLDER_LIMITS, isSystemError } from '../files.ts';
import { MANIFEST } from './output.ts';
import type { SourceFile } from './page.ts';

const MIB = 2 ** 20;

/** In bytes. */
export const SITE_LIMITS = { page: 10 * MIB, picture: 25 * MIB } as const;

/**
 * The files beneath a folder, less hidden ones and any site that was built there. Symbolic links are listed apart and
 * never followed: one could lead out of the folder, or give a secret file a harmless name.
 */
export function listFolder(root: string, shipped: boolean): { files: SourceFile[]; symlinks: string[] } {
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) throw new InputError(`There is no folder ${root}.`);
  const files: SourceFile[] = [];
  const symlinks: string[] = [];
  const walk = (folders: string[]): void => {
    const items = readdirSync(join(root, ...folders), { withFileTypes: true });
    for (const item of items.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (item.name.startsWith('.') || item.name === 'node_modules') continue;
      const steps = [...folders, item.name];
      const location = join(root, ...steps);
      if (item.isSymbolicLink()) symlinks.push(location);
      else if (item.isFile()) files.push({ location, path: steps.join('/'), shipped });
      else if (item.isDirectory() && !existsSync(join(location, MANIFEST))) walk(steps);
      if (files.length > FOLDER_LIMITS.files) throw new InputError(`${root} holds over ${FOLDER_LIMITS.files} files.`);
    }
  };
  walk([]);
  return { files, symlinks };
}

/** A file's bytes, or the end of a sentence that says why they cannot be had. */
export function bytesOf({ location }: SourceFile, most: number): Buffer | string {
  try {
    return statSync(location).size > most ? `is over ${most / MIB} MB` : readFileSync(location);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return `cannot be read (${error.code})`;
  }
}

/** Text in another encoding is refused, since a mark of secrecy could be missed in it. */
export function textOf(file: SourceFile, faults: FaultList): string | undefined {
  const bytes = bytesOf(file, SITE_LIMITS.page);
  if (typeof bytes === 'string') return void faults.error(1, `The file ${bytes}, and is left out.`);
  const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
  const odd = text.search(/\uFFFD|\0(?!\0*$)/);
  if (!text.trim()) return void faults.warn(1, 'The file is empty, and is left out.');
  // Text pasted from the web can be all no-break spaces, and would never wrap.
  if (odd < 0) return text.replaceAll('\0', '').replace(/[\u00A0\u202F]/g, ' ');
  faults.error(
    text.slice(0, odd).split('\n').length,
    'The file is not UTF-8 text, and is left out.',
    'Save it as UTF-8.',
  );
  return undefined;
}
