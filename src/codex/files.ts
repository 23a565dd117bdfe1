import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../input-error.ts';

export const FOLDER_LIMITS = { files: 20_000 } as const;

export const MARKDOWN = /\.(md|markdown)$/i;

export interface FoundFile {
  path: string;
  /** The folders between the one searched and the file, outermost first. */
  folders: string[];
}

/** The file at `root`, or those beneath it whose names match, in a fixed order. Hidden folders are passed over. */
export function findFiles(root: string, names: RegExp = MARKDOWN): FoundFile[] {
  const found: FoundFile[] = [];
  const visited = new Set<string>();
  const walk = (folder: string, folders: string[]): void => {
    if (visited.has(realpathSync(folder))) return;
    visited.add(realpathSync(folder));
    for (const item of readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (item.name.startsWith('.') || item.name === 'node_modules') continue;
      const path = join(folder, item.name);
      const target = item.isSymbolicLink() ? statSync(path, { throwIfNoEntry: false }) : item;
      if (target?.isDirectory()) walk(path, [...folders, item.name]);
      else if (target?.isFile() && names.test(item.name)) found.push({ path, folders });
      if (found.length > FOLDER_LIMITS.files) throw new InputError(`${root} holds over ${FOLDER_LIMITS.files} files.`);
    }
  };
  try {
    if (statSync(root).isDirectory()) walk(root, []);
    else found.push({ path: root, folders: [] });
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new InputError(
      error.code === 'ENOENT' ? `There is no file or folder ${root}.` : `Cannot read ${error.path} (${error.code}).`,
    );
  }
  return found;
}

export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && 'syscall' in error;
}

export function inAdventures({ folders }: FoundFile): boolean {
  return folders.some((folder) => folder.toLowerCase() === 'adventures');
}

/** Pages that only the website has a use for. */
export function isLore({ folders }: FoundFile): boolean {
  return folders.some((folder) => /^(lore|chronicle)$/i.test(folder));
}

/** The Markdown under a folder of content. Adventures and lore are not part of the catalogue. */
export function entryFiles(root: string): FoundFile[] {
  return findFiles(root).filter((file) => !inAdventures(file) && !isLore(file));
}
