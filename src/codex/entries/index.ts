import type { Catalogue, Content } from '../../rules/catalogue/catalogue.ts';
import { SINGULAR } from '../kinds.ts';
import { contentOf, type Draft, draftEntries } from './draft.ts';
import type { Source } from './reading.ts';
import { verified } from './verify.ts';

export type { Source };

/**
 * Reads entries that may refer to each other and to `base`. Those with errors are reported to their sources' fault
 * lists and left out. An id that `base` already has is an error, unless the entries are to stand `instead` of its own.
 */
export function readEntries(sources: readonly Source[], base?: Catalogue, { instead = false } = {}): Content {
  const { drafts, flawed } = draftEntries(sources, base);
  const first = new Map<string, Source>();
  const distinct = drafts.filter((draft) => isFirst(draft, first) && (instead || !base || isNew(draft, base)));
  return contentOf(verified(distinct, flawed, base));
}

function isFirst({ reading: { source } }: Draft, first: Map<string, Source>): boolean {
  const { kind, id, section, faults } = source;
  const earlier = first.get(`${kind}/${id}`);
  if (!earlier) first.set(`${kind}/${id}`, source);
  else {
    const place = `${earlier.faults.file}:${earlier.section.line}`;
    faults.error(
      section.line,
      `Duplicate ${SINGULAR[kind]} id “${id}”, first used at ${place}.`,
      'Rename one of them.',
    );
  }
  return !earlier;
}

function isNew({ entry, reading: { source } }: Draft, base: Catalogue): boolean {
  const { kind, id, section, faults } = source;
  const existing = base[kind].find(id);
  if (!existing) return true;
  const taken = `Duplicate ${SINGULAR[kind]} id “${id}”: the catalogue already has`;
  if (JSON.stringify(existing) === JSON.stringify(entry)) faults.warn(section.line, `${taken} this very entry.`);
  else faults.error(section.line, `${taken} ${existing.name}.`, `Rename yours, for example to “${id}-variant”.`);
  return false;
}
