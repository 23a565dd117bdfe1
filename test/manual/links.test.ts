import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/package-root.ts';
import { PAGES, type Page, readPage } from './pages.ts';

function linksFrom({ path, links }: Page) {
  return links
    .filter((link) => !/^(https?|mailto):/.test(link))
    .map((link) => {
      const [file, anchor] = decodeURI(link).split('#');
      return { name: `${path}: ${link}`, file: file ? posix.join(posix.dirname(path), file) : path, anchor };
    });
}

function brokenLinks(page: Page): string[] {
  const anchorsIn = (file: string) => (PAGES.find(({ path }) => path === file) ?? readPage(file)).anchors;
  return linksFrom(page)
    .filter(({ file, anchor }) => !existsSync(packagePath(file)) || (anchor && !anchorsIn(file).includes(anchor)))
    .map(({ name }) => name);
}

test('every link leads to a file and a heading that exist', () => {
  expect(PAGES.flatMap(brokenLinks)).toEqual([]);
});

test('a link to no file, or to no heading, is found', () => {
  const page = readPage('docs/a.md', '[a](town.md#prices) [b](town.md#taxes) [c](city.md) <img src="d.png">');
  expect(brokenLinks(page)).toEqual(['docs/a.md: town.md#taxes', 'docs/a.md: city.md', 'docs/a.md: d.png']);
});

test('every page is at most three links from the README', () => {
  const reached = new Set(['README.md']);
  for (let step = 0; step < 3; step++)
    for (const { file } of PAGES.filter(({ path }) => reached.has(path)).flatMap(linksFrom)) reached.add(file);
  expect(PAGES.map(({ path }) => path).filter((path) => !reached.has(path))).toEqual([]);
});

test('every source file that a page names exists', () => {
  const missing = PAGES.flatMap(({ path, spans }) =>
    spans
      .flatMap(
        (span) => span.match(/(?<=^| )(?:src|test|commands|content|prisma|scripts|bench)\/[\w./-]+(?=$| )/g) ?? [],
      )
      .filter((file) => !existsSync(packagePath(file)))
      .map((file) => `${path}: ${file}`),
  );
  expect(missing).toEqual([]);
});
