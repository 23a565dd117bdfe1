import { fold } from '../../rules/names.ts';
import { wholeDice } from '../figures.ts';
import { KINDS } from '../kinds.ts';
import { alphabetical } from '../search-filters.ts';
import { indexOf, type Page, type Part } from './page.ts';
import { slugOf } from './reader.ts';
import { levelText, spaced, titled } from './summary.ts';

/** Past this many pages, a list by name is split by letter. */
const SHORT_LIST = 24;

interface Group {
  heading: string;
  id: string;
  pages: Page[];
}

/** One way of listing the pages of a part. */
export interface Index {
  part: Part;
  url: string;
  /** On its tab. */
  label: string;
  title: string;
  groups: Group[];
}

/** The headings that a page is listed under, each with what it sorts by. */
type Grouping = (page: Page) => { heading: string; rank?: number }[];

const ungrouped: Grouping = () => [{ heading: '' }];

const byLetter: Grouping = ({ title }) => [{ heading: /^\p{L}/u.exec(fold(title))?.[0].toUpperCase() ?? '0–9' }];

const byFolder: Grouping = ({ file }) => {
  const folders = file.path.replace(/^lore\//i, '').split('/');
  return [{ heading: folders.slice(0, -1).map(spaced).join(' › ') }];
};

const byLevel: Grouping = ({ found }) =>
  found?.kind === 'spells' ? [{ heading: levelText(found.entry.level), rank: found.entry.level }] : [];

const bySchool: Grouping = ({ found }) =>
  found?.kind === 'spells' && found.entry.school ? [{ heading: titled(found.entry.school) }] : [];

const byHitDice: Grouping = ({ found }) => {
  if (found?.kind !== 'monsters') return [];
  const rank = wholeDice(found.entry.hitDice);
  return [{ heading: rank === 0 ? 'Under 1 HD' : `${rank} HD`, rank }];
};

const byKind: Grouping = ({ found }) => {
  if (found?.kind === 'monsters') {
    const { categories } = found.entry;
    return categories.length > 0
      ? categories.map((one) => ({ heading: spaced(one) }))
      : [{ heading: 'Other', rank: 1 }];
  }
  if (found?.kind !== 'items') return [];
  const { kind, magic } = found.entry;
  const canBePlain = ['weapon', 'ammunition', 'armour', 'shield', 'gear', 'valuable'].includes(kind);
  return [{ heading: spaced(magic && canBePlain ? `magic ${kind}` : kind), rank: Number(magic) }];
};

function groupsOf(pages: readonly Page[], grouping: Grouping): Group[] {
  const groups = new Map<string, Group & { rank: number }>();
  for (const page of pages)
    for (const { heading, rank = 0 } of grouping(page)) {
      const id = slugOf(heading);
      const group = groups.get(id) ?? { heading, id, rank, pages: [] };
      groups.set(id, group);
      group.pages.push(page);
    }
  return [...groups.values()].sort((a, b) => a.rank - b.rank || alphabetical(a.heading, b.heading));
}

/** The spell list that a class casts from: elves use the magic-user's. */
function spellListOf({ found }: Page): string | undefined {
  return found?.kind === 'classes' ? found.entry.levels.at(-1)?.features.casts?.list : undefined;
}

export function classIndexUrl(id: string): string {
  return `spells/by/class/${slugOf(id)}.html`;
}

function classIndexes(pages: readonly Page[]): Index[] {
  const listsOf = ({ found }: Page): string[] => (found?.kind === 'spells' ? found.entry.classes : []);
  const casters = new Map(pages.flatMap(listsOf).map((id) => [classIndexUrl(id), { id, list: id }]));
  for (const page of pages) {
    const [id, list] = [page.found?.entry.id, spellListOf(page)];
    if (id && list) casters.set(classIndexUrl(id), { id, list });
  }
  return Array.from(casters, ([url, { id, list }]): Index => {
    const spells = pages.filter((page) => listsOf(page).some((one) => one === id || one === list));
    return { part: 'spells', url, label: titled(id), title: `${titled(id)} spells`, groups: groupsOf(spells, byLevel) };
  }).sort((a, b) => alphabetical(a.label, b.label));
}

const FURTHER: Partial<Record<Part, Record<string, Grouping>>> = {
  monsters: { 'hit dice': byHitDice, kind: byKind },
  spells: { level: byLevel, school: bySchool },
  items: { kind: byKind },
};

/** Every index of a part, its front one first. `all` are in order of title. */
export function indexesOf(part: Part, all: readonly Page[]): Index[] {
  const pages = all.filter((page) => page.part === part);
  const isShelf = KINDS.some((kind) => kind === part);
  const front = part === 'lore' ? byFolder : isShelf && pages.length > SHORT_LIST ? byLetter : ungrouped;
  return [
    { part, url: indexOf(part), label: 'A–Z', title: titled(part), groups: groupsOf(pages, front) },
    ...Object.entries(FURTHER[part] ?? {}).map(([by, grouping]) => ({
      part,
      url: `${part}/by/${slugOf(by)}.html`,
      label: `By ${by}`,
      title: `${titled(part)} by ${by}`,
      groups: groupsOf(pages, grouping),
    })),
    ...(part === 'spells' ? classIndexes(all) : []),
  ].filter(({ groups }) => groups.length > 0);
}
