import { InputError } from '../../input-error.ts';
import { type Content, catalogueOf } from '../../rules/catalogue/catalogue.ts';
import type { SavedGame } from '../../table/saved.ts';
import { readSavedGame } from './import.ts';
import type { ExportFile } from './read.ts';

/** An error loses its class between threads, so a fault in the file comes back as text. */
export default function read({ file, content }: { file: ExportFile; content: Partial<Content> }): SavedGame | string {
  try {
    return readSavedGame(file, catalogueOf(content));
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
