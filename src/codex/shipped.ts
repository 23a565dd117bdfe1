import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { packagePath } from '../package-root.ts';
import type { Content } from '../rules/catalogue/catalogue.ts';
import { entryFiles } from './files.ts';

export const CONTENT_ROOT = packagePath('content');

/** Beside the compiled code, so that it is absent when the code runs from source. */
export const COMPILED = new URL('catalogue.json', import.meta.url);

/** The build checks it against the schema, so that every start need not. */
export interface Compiled {
  hash: string;
  content: Content;
}

/** A hash of the shipped Markdown, by which a compiled catalogue is known to be current. */
export function shippedHash(): string {
  const hash = createHash('sha256');
  for (const { path } of entryFiles(CONTENT_ROOT)) hash.update(relative(CONTENT_ROOT, path)).update(readFileSync(path));
  return hash.digest('hex');
}

/** The shipped entries: as compiled, or from their Markdown if that has changed since the build. */
export async function shippedContent(): Promise<Content> {
  if (existsSync(COMPILED)) {
    const { hash, content } = JSON.parse(readFileSync(COMPILED, 'utf8')) as Compiled;
    if (hash === shippedHash()) return content;
  }
  // Faults here are for the build and `delvepost check` to report. One broken file leaves the rest usable.
  const [{ Folder }, { contentOf, draftEntries }] = await Promise.all([
    import('./folder.ts'),
    import('./entries/draft.ts'),
  ]);
  return contentOf(draftEntries(new Folder(entryFiles(CONTENT_ROOT)).sources).drafts);
}
