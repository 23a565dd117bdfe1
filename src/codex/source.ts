import { dirname, resolve, sep } from 'node:path';
import { blocksOf, flatten, readDocument, type Section } from './document.ts';
import type { Source } from './entries/reading.ts';
import { idOfFile } from './entries/references.ts';
import { levelLine } from './entries/spell.ts';
import { gridsOf } from './entries/table.ts';
import { idOf } from './entries/values.ts';
import type { FaultList } from './fault.ts';
import { KINDS, type Kind } from './kinds.ts';

/** Leaves room for a prefix in Discord's 100 characters of button id or choice value. */
const LONGEST_ID = 80;

const INDEX_PAGES = ['index', 'readme', 'summary', 'license', 'licence'];

/** Fields that only one kind has, or that one kind has in the absence of those above. */
const TELLING_FIELDS: [Kind, string[]][] = [
  ['classes', ['prime-requisite', 'prime-requisites', 'hit-die']],
  ['monsters', ['hit-dice', 'hd', 'attacks', 'morale']],
  ['spells', ['duration', 'casting-time', 'level']],
  ['items', ['kind', 'cost', 'weight', 'damage', 'base', 'charges']],
];

/**
 * The entry that a file holds, where `faults` names the file. An index page holds none.
 * Its kind comes from the outermost of `folders` that names one, and otherwise from its fields.
 */
export function sourceOf(text: string, faults: FaultList, folders: readonly string[] = []): Source | undefined {
  const id = idOfFile(faults.file);
  if (isIndexFile(faults.file)) return undefined;
  if (id.length === 0 || id.length > LONGEST_ID) {
    faults.error(1, `The file’s name is its id, and needs from 1 to ${LONGEST_ID} letters or digits.`, 'Rename it.');
    return undefined;
  }
  const [first, ...later] = readDocument(text, faults).sections;
  if (!first?.title) {
    if (faults.errorCount === 0) faults.error(1, 'The file has no heading.', 'Start it with “# Name”, in UTF-8.');
    return undefined;
  }
  const section = { ...first, sections: [...first.sections, ...later] };
  const told = kindByFields(section);
  if (!told && isIndex(section)) return undefined;
  const above = resolve(dirname(faults.file)).split(sep).reverse();
  const kind = kindByFolder(folders) ?? told ?? (gridsOf(section).length > 0 ? 'tables' : kindByFolder(above));
  if (kind) return { kind, id, section, faults };
  const suggestion = `Give it the fields of its kind, or put it in a folder named one of: ${KINDS.join(', ')}.`;
  faults.error(section.line, `Cannot tell what kind of entry ${section.title} is.`, suggestion);
  return undefined;
}

export function isIndexFile(path: string): boolean {
  return INDEX_PAGES.includes(idOfFile(path));
}

function kindByFolder(folders: readonly string[]): Kind | undefined {
  return folders.flatMap((folder) => KINDS.filter((kind) => kind === folder.toLowerCase()))[0];
}

function kindByFields(section: Section): Kind | undefined {
  if (/^[*_]/.test(levelLine(section)?.markdown ?? '')) return 'spells';
  const labels = blocksOf(section, 'field').map(({ label }) => idOf(label));
  return TELLING_FIELDS.find(([, telling]) => labels.some((label) => telling.includes(label)))?.[0];
}

/** A page that is mostly links to others. */
function isIndex(section: Section): boolean {
  const prose = flatten(section).flatMap((inner) => blocksOf(inner, 'prose'));
  const links = prose.flatMap((block) => block.links);
  return links.length > 1 && links.length * 2 >= prose.length && gridsOf(section).length === 0;
}
