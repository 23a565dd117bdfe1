import { createHash } from 'node:crypto';
import { InputError } from '../input-error.ts';
import { type Catalogue, type Content, catalogueOf } from '../rules/catalogue/catalogue.ts';
import type { Fault } from './fault.ts';
import { entryFiles } from './files.ts';
import { KINDS } from './kinds.ts';
import { shippedContent } from './shipped.ts';

let shipped: Promise<Catalogue> | undefined;

/**
 * The shipped catalogue, with the entries under `contentDir` on top. Errors in that folder are thrown as one
 * `InputError`; given `report`, every fault goes to it instead and the sound entries are loaded.
 */
export async function loadCatalogue(contentDir?: string, report?: (fault: Fault) => void): Promise<Catalogue> {
  shipped ??= shippedContent().then((content) => catalogueOf(deepFreeze(content)));
  const base = await shipped;
  if (!contentDir) return base;
  const { content, faults } = await loadFolder(contentDir, base);
  const { formatFault, isError } = await import('./fault.ts');
  if (report) for (const fault of faults) report(fault);
  else if (faults.some(isError)) throw new InputError(faults.filter(isError).map(formatFault).join('\n'));
  return catalogueOf(content, base);
}

/** The sound entries under a folder, and the faults of the others. See `readEntries` for `instead`. */
export async function loadFolder(
  root: string,
  base: Catalogue,
  options?: { instead: boolean },
): Promise<{ content: Content; faults: Fault[] }> {
  const [{ Folder }, { readEntries }] = await Promise.all([import('./folder.ts'), import('./entries/index.ts')]);
  const folder = new Folder(entryFiles(root));
  return { content: deepFreeze(readEntries(folder.sources, base, options)), faults: folder.faults };
}

const versions = new WeakMap<Catalogue, string>();

/** A short hash that changes whenever any entry does. */
export function contentVersion(catalogue: Catalogue): string {
  const version =
    versions.get(catalogue) ??
    createHash('sha256')
      .update(JSON.stringify(KINDS.map((kind) => catalogue[kind].all)))
      .digest('hex')
      .slice(0, 16);
  versions.set(catalogue, version);
  return version;
}

function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}
