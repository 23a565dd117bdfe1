import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { visit } from 'unist-util-visit';
import { packagePath } from '../../package-root.ts';
import { namesOf } from '../search-filters.ts';
import { HOME, type Page } from './page.ts';
import { figuresOf, teaserOf, titled } from './summary.ts';

const SHIPPED = ['style.css', 'theme.js', 'search.js', 'icon.svg'];

function wordsOf({ body }: Page): string {
  const words: string[] = [];
  visit(body, (node) => {
    if (node.type === 'text') words.push(node.value);
    else if (node.type === 'element' && /^(?:t[dh]|br)$/.test(node.tagName)) words.push(' ');
  });
  return words.join('').replace(/\s+/g, ' ').trim();
}

/** A script rather than JSON, since a page that was opened from disk may fetch nothing. */
function searchData(pages: readonly Page[]): string {
  const records = pages.map((page) => ({
    url: encodeURI(page.url),
    title: page.title,
    aliases: page.found ? namesOf(page.found).slice(1).join('; ') : '',
    note: [page.url === HOME ? 'Home' : titled(page.part), figuresOf(page)].filter(Boolean).join(' · '),
    teaser: teaserOf(page),
    text: wordsOf(page),
  }));
  return `window.delvepostPages = ${JSON.stringify(records)};\n`;
}

function searchLibrary(): string {
  const root = join(createRequire(import.meta.url).resolve('minisearch'), '../../..');
  const read = (path: string): string => readFileSync(join(root, path), 'utf8');
  const code = read('dist/umd/index.js').replace(/^\/\/# sourceMappingURL.*/m, '');
  return `/*! MiniSearch\n${read('LICENSE.txt')}*/\n${code}`;
}

/** What the pages load, by address. */
export function assetsFor(pages: readonly Page[]): [string, string][] {
  return [
    ...SHIPPED.map((name): [string, string] => [
      `assets/${name}`,
      readFileSync(packagePath('src/codex/site/assets', name), 'utf8'),
    ]),
    ['assets/minisearch.js', searchLibrary()],
    ['assets/pages.js', searchData(pages)],
  ];
}
