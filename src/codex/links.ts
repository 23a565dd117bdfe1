import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import { linksIn } from './document.ts';
import type { Source } from './entries/reading.ts';
import { idOfFile, linkedFile } from './entries/references.ts';
import { didYouMean } from './fault.ts';
import { KINDS } from './kinds.ts';

/** Reports links to files that are not there. One that still names an entry works in play, and is only a warning. */
export function checkLinks(sources: readonly Source[], catalogue: Catalogue): void {
  const ids = new Set(KINDS.flatMap((kind) => catalogue[kind].all.map(({ id }) => id)));
  const suggestions = new Map<string, string | undefined>();
  for (const { section, faults } of sources) {
    const faulty = new Set(faults.all.map(({ line }) => line));
    for (const link of linksIn(section)) {
      const file = linkedFile(link);
      if (!file || faulty.has(link.line) || existsSync(resolve(dirname(faults.file), file))) continue;
      const id = idOfFile(file);
      const message = `Broken link: there is no file “${file}”.`;
      if (ids.has(id)) faults.warn(link.line, message, `In play it stands for the entry “${id}”.`);
      else {
        if (!suggestions.has(id)) suggestions.set(id, didYouMean(id, ids));
        faults.error(link.line, message, suggestions.get(id));
      }
    }
  }
}
