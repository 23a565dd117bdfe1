import { type Found, labelOf, referenceTo } from '../../codex/search.ts';
import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import type { Table } from '../../rules/catalogue/table.ts';
import { lines, type Markdown, md, paragraphs } from '../markdown.ts';
import type { Button, Message } from '../message.ts';
import { counted } from '../words.ts';
import { abilityText, entryText, rowLines, summary } from './entry.ts';
import { dotted } from './figures.ts';

const PER_PAGE = 20;
const SECTIONS_PER_PAGE = 8;

/** What was asked for. Pages count from 1. */
export type Query = { query: string; page?: number; share?: boolean };

interface Leaf<T> {
  shown?: T;
  /** "page 2 of 3", when there are several. */
  place?: string;
  buttons: Button[];
}

function inPages<T>(all: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(all.length / size) }, (_, page) => all.slice(page * size, (page + 1) * size));
}

/** Its rows, and then the sections that enlarge on them. */
function tablePages(table: Table): Markdown[] {
  return [
    ...inPages(rowLines(table), PER_PAGE).map((rows) => lines(md`-# ${dotted(...table.columns)}`, ...rows)),
    ...inPages(table.abilities, SECTIONS_PER_PAGE).map((sections) => paragraphs(...sections.map(abilityText))),
  ];
}

/** One of the pages, and the buttons that turn to its neighbours or show it to everyone. */
function leaf<T>(all: readonly T[], { query, page: asked = 1, share }: Query, sharing = 'Show the table'): Leaf<T> {
  const pages = Math.max(1, all.length);
  const page = Math.min(asked, pages);
  const button = (label: string, options: Partial<Query>): Button => ({
    label,
    command: 'lookup',
    options: { query, ...options },
  });
  return {
    shown: all[page - 1],
    place: pages > 1 ? `page ${page} of ${pages}` : undefined,
    buttons: [
      ...(page > 1 ? [button('Previous', { page: page - 1 })] : []),
      ...(page < pages ? [button('Next', { page: page + 1 })] : []),
      ...(share ? [] : [button(sharing, { page: page > 1 ? page : undefined, share: true })]),
    ],
  };
}

/** `secret` is for an entry that only the referee can look up. */
export function entryPage(catalogue: Catalogue, found: Found, asked: Query, secret: boolean): Message {
  const { kind, entry } = found;
  const pages = kind === 'tables' ? tablePages(entry) : [];
  const query = { ...asked, query: referenceTo(found) };
  const { shown, place, buttons } = leaf(pages, query, secret ? 'Reveal to the table' : undefined);
  return {
    title: labelOf(catalogue, found),
    text: paragraphs(entryText(catalogue, found), shown),
    footer: secret && !asked.share ? "This adventure's own. Players cannot look it up." : place,
    tone: secret && !asked.share ? 'secret' : 'plain',
    buttons,
  };
}

export function listPage(catalogue: Catalogue, all: readonly Found[], asked: Query): Message {
  const { shown: items = [], place, buttons } = leaf(inPages(all, PER_PAGE), asked);
  const entries = items.map((found) => ({
    label: labelOf(catalogue, found),
    value: referenceTo(found),
    description: summary(found),
  }));
  return {
    title: `Look-up: ${asked.query}`,
    text: lines(...items.map((found) => dotted(md`**${found.entry.name}**`, summary(found)))),
    footer: [counted(all.length, 'entry', 'entries'), place].filter(Boolean).join(' · '),
    tone: 'plain',
    buttons,
    menus: [{ command: 'lookup', placeholder: 'Read an entry', fills: 'query', entries }],
  };
}

export function nothingFound(query: string): Message {
  return {
    text: md`Nothing in the codex fits “${query}”. Try a name such as \`troll\`, or a question such as \`cleric spells level 2\` or \`undead hd 3-5\`.`,
    tone: 'plain',
  };
}
