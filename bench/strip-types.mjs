// Runs TypeScript as the build emits it. tsx also names every closure as it is made, which would be timed with the game.
import { readFile } from 'node:fs/promises';
import { register } from 'node:module';
import { transform } from 'esbuild';

const asHooks = `${import.meta.url.split('?')[0]}?hooks`;
if (import.meta.url !== asHooks) register(asHooks);

export async function load(url, context, next) {
  if (!url.endsWith('.ts')) return next(url, context);
  const { code } = await transform(await readFile(new URL(url), 'utf8'), { loader: 'ts', target: 'es2023' });
  return { format: 'module', source: code, shortCircuit: true };
}
