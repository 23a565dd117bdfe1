import { versionOf } from '../../crawl/state/version.ts';
import { holdsAlias } from '../../table/users.ts';

/** Erasing an id from a version leaves it under its old hash. In an export it must have its true one, as must its manifest. */
export function rehashed(file: Buffer, versions: ReadonlyMap<string, string>): Buffer {
  const renames = new Map<string, string>();
  const renamed = (text: string): string => [...renames].reduce((done, [from, to]) => done.replaceAll(from, to), text);
  const check = (hash: string, body: string): void => {
    const actual = versionOf(JSON.parse(body)).hash;
    if (actual !== hash) renames.set(hash, actual);
  };
  for (const [hash, body] of versions) if (holdsAlias(body)) check(hash, body);
  if (renames.size === 0) return file;
  for (const [hash, body] of versions) if (renamed(body) !== body) check(hash, renamed(body));
  return Buffer.from(renamed(file.toString()));
}
