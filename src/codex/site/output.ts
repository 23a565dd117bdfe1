import { createHash } from 'node:crypto';
import { lstatSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../input-error.ts';

/** Lists what was written, so that a later build can tell its own files from the user's. */
export const MANIFEST = '.delvepost-site';

const MOST_NAMED = 10;

/** A line for each file: its hash and its address, which cannot lead out of the folder. */
const lineSchema = z.string().regex(/^[\da-f]{64} (?:[\p{L}\p{N}-]+\/)*[\p{L}\p{N}-]+\.\w+$/u);

export function digest(bytes: string | Buffer): string {
  return createHash('sha256').update(bytes).digest('hex');
}

function foldersOf(url: string): string[] {
  return Array.from(url.matchAll(/\//g), ({ index }) => url.slice(0, index));
}

/** The hash of what is at an address. Anything but a plain file in plain folders is `other`. */
function hashAt(out: string, url: string): string | undefined {
  for (const step of [...foldersOf(url), url]) {
    const stats = lstatSync(join(out, step), { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (step === url ? !stats.isFile() : !stats.isDirectory()) return 'other';
  }
  return digest(readFileSync(join(out, url)));
}

function readManifest(out: string): Set<string> {
  const state = hashAt(out, MANIFEST);
  if (!state) return new Set();
  const lines = state === 'other' ? undefined : readFileSync(join(out, MANIFEST), 'utf8').match(/[^\r\n]+/g);
  const { data } = lineSchema.array().safeParse(lines);
  if (!data) throw new InputError(`${join(out, MANIFEST)} is damaged. Build into an empty folder.`);
  return new Set(data);
}

function writeManifest(out: string, lines: Iterable<string>): void {
  writeFileSync(join(out, MANIFEST), `${[...new Set(lines)].sort().join('\n')}\n`);
}

/**
 * Brings `out` up to date, replacing and removing only files that are as an earlier build left them.
 * Gives those that are no longer part of the site, but have been edited and so stay.
 */
export function writeSite(out: string, files: ReadonlyMap<string, string | Buffer>, step: () => void): string[] {
  mkdirSync(out, { recursive: true });
  const ours = readManifest(out);
  const plan = Array.from(files, ([url, bytes]) => ({ url, bytes, hash: digest(bytes), was: hashAt(out, url) }));
  const inTheWay = plan.filter(({ url, hash, was }) => was && was !== hash && !ours.has(`${was} ${url}`));
  if (inTheWay.length > 0) {
    const named = inTheWay.slice(0, MOST_NAMED).map(({ url }) => `  ${join(out, url)}\n`);
    const more = inTheWay.length > MOST_NAMED ? `  and ${inTheWay.length - MOST_NAMED} more\n` : '';
    throw new InputError(
      `Nothing was written, because the site would replace files that are yours or that you have edited:\n${named.join('')}${more}Move them, or build into another folder.`,
    );
  }

  // A file that was there already, and only happens to be the same, stays the user's.
  const written = plan.filter(({ url, was }) => !was || ours.has(`${was} ${url}`));
  const lines = written.map(({ hash, url }) => `${hash} ${url}`);
  // Listed first, so that a build that is cut short can be taken up again.
  writeManifest(out, [...ours, ...lines]);
  const edited = removeStale(out, ours, files);
  for (const { url, bytes, hash, was } of plan) {
    if (was !== hash) {
      if (was) rmSync(join(out, url));
      else mkdirSync(dirname(join(out, url)), { recursive: true });
      writeFileSync(join(out, url), bytes, { flag: 'wx' });
    }
    step();
  }
  writeManifest(out, [...lines, ...[...ours].filter((line) => edited.includes(urlIn(line)))]);
  return edited.map((url) => join(out, url));
}

function urlIn(line: string): string {
  return line.slice(line.indexOf(' ') + 1);
}

function removeStale(out: string, ours: ReadonlySet<string>, wanted: ReadonlyMap<string, unknown>): string[] {
  const edited: string[] = [];
  for (const url of new Set(Array.from(ours, urlIn))) {
    const hash = wanted.has(url) ? undefined : hashAt(out, url);
    if (!hash) continue;
    if (!ours.has(`${hash} ${url}`)) {
      edited.push(url);
      continue;
    }
    rmSync(join(out, url));
    for (const folder of foldersOf(url).reverse())
      if (readdirSync(join(out, folder)).length === 0) rmdirSync(join(out, folder));
  }
  return edited;
}
