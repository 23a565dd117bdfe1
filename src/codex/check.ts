import { type Catalogue, type Content, catalogueOf } from '../rules/catalogue/catalogue.ts';
import { readEntries } from './entries/index.ts';
import type { Fault } from './fault.ts';
import type { FoundFile } from './files.ts';
import { Folder } from './folder.ts';
import { checkLinks } from './links.ts';

/** Reads files of entries as loading would, and follows their links besides. */
export function checkEntries(
  files: readonly FoundFile[],
  base?: Catalogue,
  options?: { instead: boolean },
): { content: Content; faults: Fault[] } {
  const folder = new Folder(files);
  const content = readEntries(folder.sources, base, options);
  checkLinks(folder.sources, catalogueOf(content, base));
  return { content, faults: folder.faults };
}
