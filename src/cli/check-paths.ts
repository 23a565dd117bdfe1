import { resolve, sep } from 'node:path';
import { checkEntries } from '../codex/check.ts';
import { type Fault, FaultList } from '../codex/fault.ts';
import { type FoundFile, findFiles, inAdventures, isLore, MARKDOWN } from '../codex/files.ts';
import { readText } from '../codex/folder.ts';
import { loadCatalogue } from '../codex/load.ts';
import { CONTENT_ROOT } from '../codex/shipped.ts';
import { isIndexFile } from '../codex/source.ts';
import { type AdventureFile, examineAdventure, isAdventure } from '../importers/index.ts';
import { catalogueOf } from '../rules/catalogue/catalogue.ts';

/** Checks the files at or under `paths` together, as additions to the catalogue. */
export async function checkPaths(paths: string[], contentDir?: string): Promise<{ files: number; faults: Fault[] }> {
  const { entries, adventures, unreadable } = sortFiles(paths);
  // Faults elsewhere in the content folder are not what was asked about.
  const base = await loadCatalogue(contentDir, () => {});
  const loaded = [CONTENT_ROOT, ...(contentDir ? [resolve(contentDir)] : [])];
  const instead = entries.every(({ path }) => loaded.some((root) => resolve(path).startsWith(root + sep)));
  const { content, faults } = checkEntries(entries, base, { instead });
  const catalogue = catalogueOf(content, base);
  return {
    files: entries.length + adventures.length + unreadable.length,
    faults: [...unreadable, ...faults, ...adventures.flatMap((file) => examineAdventure(file, catalogue).faults)],
  };
}

/** JSON that merely lies in a folder, and is in no format that we know, is somebody else's business. */
function sortFiles(paths: string[]): { entries: FoundFile[]; adventures: AdventureFile[]; unreadable: Fault[] } {
  const found = paths.flatMap((path) => findFiles(path, /\.(md|markdown|json)$/i)).filter((file) => !isLore(file));
  const entries: FoundFile[] = [];
  const adventures: AdventureFile[] = [];
  const unreadable: Fault[] = [];
  for (const file of new Map(found.map((one) => [resolve(one.path), one])).values()) {
    const faults = new FaultList(file.path);
    const text = readText(faults);
    const placed = inAdventures(file) && !isIndexFile(file.path);
    if (text === undefined) unreadable.push(...faults.all);
    else if (placed || isAdventure(text)) adventures.push({ name: file.path, text });
    else if (MARKDOWN.test(file.path)) entries.push(file);
    else if (paths.includes(file.path)) adventures.push({ name: file.path, text });
  }
  return { entries, adventures, unreadable };
}
