import { sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { InputError } from '../input-error.ts';

// A query or fragment would silently cut the name short, and ":memory:" would become a file of that name.
const PLAIN_FILE_URL = /^file:(?!:memory:)[^?#]+$/i;

/** Nothing for a URL of another kind. */
export function postgresUrl(url: string): URL | undefined {
  if (!/^postgres(ql)?:/i.test(url)) return undefined;
  if (URL.canParse(url) && !url.includes('#')) return new URL(url);
  throw new InputError(
    'DATABASE_URL must read postgres://user:password@host:5432/database. In the password, write # as %23, / as %2F and ? as %3F.',
  );
}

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
  return new InputError(
    'DATABASE_URL must name a SQLite file, as in file:./data/delvepost.db, or start with postgres://.',
  );
}
