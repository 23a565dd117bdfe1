import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import { KINDS } from '../codex/kinds.ts';
import { InputError } from '../input-error.ts';
import { packagePath } from '../package-root.ts';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import type { AdventureFile, Reading } from './index.ts';

const READING_SECONDS = 60;
const extension = extname(import.meta.url);

/** One thread, started by the first upload and stopped after a quiet minute. */
const pool = new Tinypool({
  filename: new URL(`reader-thread${extension}`, import.meta.url).href,
  // Run from source, the thread needs a TypeScript loader of its own.
  execArgv: extension === '.ts' ? ['--import', pathToFileURL(packagePath('scripts/typescript-thread.mjs')).href] : [],
  minThreads: 0,
  maxThreads: 1,
  idleTimeout: 60_000,
});
// A thread that dies fails its own reading, and is replaced. Unheard, its error would end the process too.
pool.on('error', () => {});

/** `examineAdventure` on another thread, since a long file takes a second and every other game would wait for it. */
export async function readAdventureOffThread(file: AdventureFile, catalogue: Catalogue): Promise<Reading> {
  const content = Object.fromEntries(KINDS.map((kind) => [kind, catalogue[kind].all]));
  const signal = AbortSignal.timeout(READING_SECONDS * 1000);
  try {
    return await pool.run({ file, content }, { signal });
  } catch (error) {
    if (!signal.aborted) throw error;
    throw new InputError(
      `${file.name} could not be read within ${READING_SECONDS} seconds. Try again, or split it up.`,
    );
  }
}
