import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Options, Tinypool } from 'tinypool';
import { packagePath } from './package-root.ts';

const extension = extname(import.meta.url);

/** One thread, started on demand, that runs the default export of `module`. That is named without its extension. */
export function threadFor(module: URL, options: Options = {}): Tinypool {
  const pool = new Tinypool({
    filename: `${module.href}${extension}`,
    execArgv: extension === '.ts' ? ['--import', pathToFileURL(packagePath('scripts/typescript-thread.mjs')).href] : [],
    minThreads: 0,
    maxThreads: 1,
    ...options,
  });
  // A thread that dies fails its own job, and is replaced. Unheard, its error would end the process too.
  pool.on('error', () => {});
  return pool;
}
