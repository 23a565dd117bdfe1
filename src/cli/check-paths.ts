import { resolve, sep } from 'node:path';
import { checkEntries } from '../codex/check.ts';
import type { Fault } from '../codex/fault.ts';
import { findFiles, inAdventures } from '../codex/files.ts';
import { loadCatalogue } from '../codex/load.ts';
import { CONTENT_ROOT } from '../codex/shipped.ts';

/** Checks the files at or under `paths` together, as additions to the catalogue. */
export async function checkPaths(paths: string[], contentDir?: string): Promise<{ files: number; faults: Fault[] }> {
  const files = [
    ...new Map(paths.flatMap((path) => findFiles(path)).map((file) => [resolve(file.path), file])).values(),
  ];
  const entries = files.filter((file) => !inAdventures(file));
  // Faults elsewhere in the content folder are not what was asked about.
  const base = await loadCatalogue(contentDir, () => {});
  const loaded = [CONTENT_ROOT, ...(contentDir ? [resolve(contentDir)] : [])];
  const instead = entries.every(({ path }) => loaded.some((root) => resolve(path).startsWith(root + sep)));
  return { files: entries.length, faults: checkEntries(entries, base, { instead }).faults };
}
