import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import type { SavedGame } from '../../table/saved.ts';
import { ReadingThread, sendable } from '../reading-thread.ts';
import type read from './import-thread.ts';
import type { ExportFile } from './read.ts';

const thread = new ReadingThread<Parameters<typeof read>[0], SavedGame>(new URL('import-thread', import.meta.url), {
  seconds: 60,
  megabytes: 768,
});

/** Even a small file is read on another thread, since it is played a little, and a doctored one might never stop. */
export function readSavedGameOffThread(file: ExportFile, catalogue: Catalogue): Promise<SavedGame> {
  return thread.read(file.name, { file, content: sendable(catalogue) });
}
