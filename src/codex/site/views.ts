import type { Element } from 'hast';
import { toString as textIn } from 'hast-util-to-string';
import { h } from 'hastscript';
import { classIndexUrl, type Index } from './indexes.ts';
import type { Frame, View } from './layout.ts';
import { HOME, hrefTo, indexOf, type Page } from './page.ts';
import { figuresOf, teaserOf, titled } from './summary.ts';

const FEWEST_FOR_CONTENTS = 4;
const MOST_ON_A_CARD = 8;
const MOST_MENTIONS = 30;

export interface Chip {
  label: string;
  url: string;
  id?: string;
}

function chips(name: string, links: readonly Chip[], from: string): Element | undefined {
  if (links.length === 0) return undefined;
  return h(
    'nav.chips',
    { ariaLabel: name },
    links.map(({ label, url, id }) => {
      const href = (id && url === from ? '' : hrefTo(url, from)) + (id ? `#${encodeURIComponent(id)}` : '');
      return h('a', { href, ariaCurrent: url === from && !id ? 'page' : undefined }, label);
    }),
  );
}

function row(page: Page, from: string): Element {
  // A class's list already says all that a spell's figures would.
  const isClassList = from.includes('/by/class/');
  const figures = isClassList ? undefined : figuresOf(page);
  const tells = isClassList || ['lore', 'chronicle', 'classes', 'adventures'].includes(page.part);
  const parts = [
    h('b', page.title),
    figures ? h('small', figures) : undefined,
    tells ? h('p', teaserOf(page)) : undefined,
  ];
  return h('li', h('a', { href: hrefTo(page.url, from) }, parts));
}

export function indexView({ part, url, title, groups }: Index, all: readonly Index[]): View {
  const tabs = all.filter((index) => index.part === part);
  const jumps = groups.flatMap(({ heading, id }) => (heading ? { label: heading, url, id } : []));
  const content = [
    h('h1', title),
    tabs.length > 1 ? chips('List by', tabs, url) : undefined,
    jumps.length > 2 ? h('.jumps', chips('Jump to', jumps, url)) : undefined,
    ...groups.flatMap(({ heading, id, pages }) => [
      heading ? h('h2', { id }, heading) : undefined,
      h(
        'ul.rows',
        pages.map((page) => row(page, url)),
      ),
    ]),
  ];
  return { url, title, part, content };
}

/** Where each entry is listed, besides by name. */
export function listingsOf(indexes: readonly Index[]): Map<Page, Chip[]> {
  const listings = new Map<Page, Chip[]>();
  for (const { url, part, title, groups } of indexes) {
    if (url === indexOf(part)) continue;
    for (const { heading, id, pages } of groups) {
      const label = url.includes('/by/class/') ? title : heading;
      for (const page of pages) listings.set(page, [...(listings.get(page) ?? []), { label, url, id }]);
    }
  }
  return listings;
}

function contents({ body, found }: Page): Element | undefined {
  const headings = body.children.filter((node): node is Element => node.type === 'element' && node.tagName === 'h2');
  if (found || headings.length < FEWEST_FOR_CONTENTS) return undefined;
  const items = headings.map((heading) =>
    h('li', h('a', { href: `#${encodeURIComponent(String(heading.properties.id))}` }, textIn(heading))),
  );
  return h('details.contents', h('summary', 'On this page'), h('ul', items));
}

export function pageView(page: Page, indexes: readonly Index[], listed: Chip[], mentions: readonly Page[]): View {
  const { url, title, part, body, found } = page;
  const spells = indexes.find((index) => found?.kind === 'classes' && index.url === classIndexUrl(found.entry.id));
  const mentioning = mentions.slice(0, MOST_MENTIONS).map((other) => ({ label: other.title, url: other.url }));
  const aside = (heading: string, links: readonly Chip[]): Element | undefined =>
    links.length > 0 ? h('aside', h('h2', heading), chips(heading, links, url)) : undefined;
  const content = [
    h('article', [
      h('h1', title),
      spells && chips('Spells', [{ label: spells.title, url: spells.url }], url),
      contents(page),
      body,
    ]),
    aside('More like this', listed),
    aside('Mentioned in', mentioning),
  ];
  return { url, title, part, content };
}

export function homeView({ name, parts }: Frame, indexes: readonly Index[], all: readonly Page[], own?: Page): View {
  const cards = parts.map((part) => {
    const pages = all.filter((page) => page.part === part);
    const each = pages.map(({ title, url }) => ({ label: title, url }));
    const further = indexes.filter((index) => index.part === part).slice(1);
    const heading = h(
      'h2',
      h('a', { href: indexOf(part) }, titled(part), h('small', pages.length.toLocaleString('en-GB'))),
    );
    return h('li', heading, chips(titled(part), pages.length > MOST_ON_A_CARD ? further : each, HOME));
  });
  const welcome = own?.body ?? h('p', 'What lives in the dark, and what to bring when you go and look.');
  return { url: HOME, title: name, content: [h('article', h('h1', name), welcome), h('ul.cards', cards)] };
}
