import { type Catalogue, type Content, contentSchema } from '../rules/catalogue/catalogue.ts';
import type { Entry } from '../rules/catalogue/entry.ts';
import { renameReferences } from './references.ts';

const KINDS = contentSchema.keyof().options;

interface Keepsake {
  kind: keyof Content;
  entry: Entry;
}

/** Those of the entries that `holder` names, or that they name in turn. A `rules` block may do so in any field. */
function namedBy(holder: unknown, entries: readonly Keepsake[]): Keepsake[] {
  const text = JSON.stringify(holder);
  const named = entries.filter(({ entry }) => text.includes(JSON.stringify(entry.id)));
  const rest = entries.filter((one) => !named.includes(one));
  return named.length > 0 ? [...named, ...namedBy(named, rest)] : [];
}

/**
 * The next adventure's content, with the old one's own entries that the party still has need of. One whose id the next
 * uses for something else gets a new id, in `baggage` too, so that an old key never fits a new lock.
 */
export function withKeepsakes(
  baggage: unknown,
  old: Partial<Content>,
  next: Partial<Content>,
  shipped: Catalogue,
): Partial<Content> {
  const own = KINDS.flatMap((kind) => (old[kind] ?? []).map((entry) => ({ kind, entry })));
  const kept = structuredClone(namedBy(baggage, own));
  const content: Partial<Record<keyof Content, Entry[]>> = { ...next };
  for (const { kind, entry } of kept) {
    const shelf = content[kind] ?? [];
    const namesake = shelf.find(({ id }) => id === entry.id);
    if (namesake && isSame(namesake, entry)) continue;
    if (namesake) {
      const taken = new Set([...shelf, ...(old[kind] ?? []), ...shipped[kind].all].map(({ id }) => id));
      let id = entry.id;
      while (taken.has(id)) id = `old-${id}`;
      renameReferences([baggage, kept], kind, entry.id, id);
      entry.id = id;
    }
    content[kind] = [...shelf, entry];
  }
  return contentSchema.partial().parse(content);
}

function isSame(a: Entry, b: Entry): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
