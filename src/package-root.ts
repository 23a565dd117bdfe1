import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const root = dirname(createRequire(import.meta.url).resolve('delvepost/package.json'));

/** A file shipped with the package, wherever it is installed and whether it runs from source or from `dist`. */
export function packagePath(...segments: string[]): string {
  return join(root, ...segments);
}
