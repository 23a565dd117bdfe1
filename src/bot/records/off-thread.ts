import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import { KINDS } from '../../codex/kinds.ts';
import { InputError } from '../../input-error.ts';
import { packagePath } from '../../package-root.ts';
import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import type { SavedGame } from '../../table/saved.ts';
import type { ExportFile } from './read.ts';

const READING_TIME = 60_000;

const extension = extname(import.meta.url);

const pool = new Tinypool({
  filename: new URL(`import-thread${extension}`, import.meta.url).href,
  execArgv: extension === '.ts' ? ['--import', pathToFileURL(packagePath('scripts/typescript-thread.mjs')).href] : [],
  minThreads: 0,
  maxThreads: 1,
  idleTimeout: 60_000,
  resourceLimits: { maxOldGenerationSizeMb: 768 },
});
pool.on('error', () => {});

/** Even a small file is read on another thread, since it is played a little, and a doctored one might never stop. */
export async function readSavedGameOffThread(file: ExportFile, catalogue: Catalogue): Promise<SavedGame> {
  const content = Object.fromEntries(KINDS.map((kind) => [kind, catalogue[kind].all]));
  const signal = AbortSignal.timeout(READING_TIME);
  const read: SavedGame | string = await pool.run({ file, content }, { signal }).catch((error) => {
    if (signal.aborted || error?.code === 'ERR_WORKER_OUT_OF_MEMORY')
      return `${file.name} takes too much work to read.`;
    throw error;
  });
  if (typeof read === 'string') throw new InputError(read);
  return read;
}
