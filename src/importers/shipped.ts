import { readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { findFiles } from '../codex/files.ts';
import type { Adventure } from '../crawl/dungeon/adventure.ts';
import { InputError } from '../input-error.ts';
import { packagePath } from '../package-root.ts';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';

function shippedFiles(): { id: string; name: string; text: string }[] {
  return findFiles(packagePath('content', 'adventures')).map(({ path }) => {
    const { name: id, base: name } = parse(path);
    return { id, name, text: readFileSync(path, 'utf8') };
  });
}

/** Runs at start-up, so it takes each title from its heading without loading the Markdown parser. */
export function shippedAdventures(): { id: string; title: string }[] {
  return shippedFiles().map(({ id, text }) => ({ id, title: /^# +(.+)/m.exec(text)?.[1]?.trim() ?? id }));
}

const loaded = new WeakMap<Catalogue, Map<string, Adventure>>();

/** Every caller gets the same object, and must not change it. */
export async function loadShippedAdventure(id: string, catalogue: Catalogue): Promise<Adventure> {
  const [{ readAdventure }, { formatFault }] = await Promise.all([import('./index.ts'), import('../codex/fault.ts')]);
  const cache = loaded.get(catalogue) ?? new Map<string, Adventure>();
  loaded.set(catalogue, cache);
  const cached = cache.get(id);
  if (cached) return cached;

  const files = shippedFiles();
  const file = files.find((one) => one.id === id);
  if (!file) throw new InputError(`There is no adventure “${id}”. Choose from: ${files.map((f) => f.id).join(', ')}.`);
  const { adventure, faults } = readAdventure(file, catalogue);
  if (!adventure) throw new InputError(faults.map(formatFault).join('\n'));
  cache.set(id, adventure);
  return adventure;
}
