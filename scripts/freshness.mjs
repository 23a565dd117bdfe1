import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, root } from './run.mjs';

const SOURCES = [
  'src',
  'commands',
  'content',
  'prisma',
  'scripts',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
];
const GENERATED = join(root, 'src', 'store', 'generated');

/** npm's own record of what it installed. */
const INSTALLED = join('node_modules', '.package-lock.json');

/** Holds the fingerprint of the sources of the last build that finished. */
export const BUILD_STAMP = join(root, 'dist', '.built');

export function isInstalled() {
  if (!existsSync(join(root, INSTALLED))) return false;
  const installed = readJson(INSTALLED).packages;
  return Object.entries(readJson('package-lock.json').packages)
    .filter(([path, { optional }]) => path !== '' && !optional)
    .every(([path, { version }]) => installed[path]?.version === version);
}

export function isBuilt() {
  return existsSync(GENERATED) && existsSync(BUILD_STAMP) && readFileSync(BUILD_STAMP, 'utf8') === sourceFingerprint();
}

/** Changes when a source is added, edited, renamed or removed. */
export function sourceFingerprint() {
  const files = SOURCES.flatMap((source) => describeFiles(join(root, source)));
  return createHash('sha256').update(files.join('\n')).digest('hex');
}

function describeFiles(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || path === GENERATED) return [];
  if (stats.isDirectory()) return readdirSync(path).flatMap((name) => describeFiles(join(path, name)));
  return [`${path} ${stats.size} ${stats.mtimeMs}`];
}
