import { sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { InputError } from '../input-error.ts';

// A query or fragment would silently cut the name short, and ":memory:" would become a file of that name.
const PLAIN_FILE_URL = /^file:(?!:memory:)[^?#]+$/i;

/** The absolute path that a `file:` URL names. A relative one starts from the working directory. */
export function databaseFile(url: string): string {
  if (!PLAIN_FILE_URL.test(url)) throw unusableUrl();
  try {
    return fileURLToPath(new URL(url, pathToFileURL(process.cwd() + sep)));
  } catch {
    throw unusableUrl();
  }
}

/** It does not repeat the URL, which may hold a password. */
function unusableUrl(): InputError {
  return new InputError('DATABASE_URL must name a SQLite file, as in file:./data/delvepost.db.');
}
