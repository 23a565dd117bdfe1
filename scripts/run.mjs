import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

export function readJson(path) {
  return JSON.parse(readFileSync(join(root, path), 'utf8'));
}

/** Runs a Node program from the project's root, and exits with its status if it fails. */
export function runNode(args, { env, stdio = 'inherit' } = {}) {
  const { status, error } = spawnSync(process.execPath, args, { cwd: root, stdio, env: { ...process.env, ...env } });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/** The script behind a package's executable. Running it with Node needs no shell, so it works on every system. */
export function tool(packageName, executable = packageName) {
  const folder = join('node_modules', packageName);
  return join(folder, readJson(join(folder, 'package.json')).bin[executable]);
}

/** Keeps standard output for the program that is being prepared. */
export const TO_STDERR = ['ignore', 2, 2];
