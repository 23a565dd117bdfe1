import { existsSync, realpathSync } from 'node:fs';
import { join, sep } from 'node:path';
import { InputError } from '../../input-error.ts';
import { type Fault, FaultList } from '../fault.ts';
import { isSystemError, MARKDOWN } from '../files.ts';
import { loadCatalogue } from '../load.ts';
import { alphabetical } from '../search-filters.ts';
import { CONTENT_ROOT } from '../shipped.ts';
import { assetsFor } from './assets.ts';
import { indexesOf } from './indexes.ts';
import { type Frame, framed, type View } from './layout.ts';
import { Linker } from './links.ts';
import { writeSite } from './output.ts';
import { type Disclosure, HOME, PARTS, type Page } from './page.ts';
import { Reader } from './reader.ts';
import { listFolder } from './sources.ts';
import { homeView, indexView, listingsOf, pageView } from './views.ts';

export interface SiteOptions extends Disclosure {
  /** The referee's own folder. */
  content?: string;
  title?: string;
  progress?(stage: string, done: number, total: number): void;
}

export interface SiteReport {
  pages: number;
  attachments: number;
  withheld: Reader['withheld'];
  faults: Fault[];
}

export async function buildSite(out: string, options: SiteOptions = {}): Promise<SiteReport> {
  try {
    return await build(out, options);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new InputError(`Cannot use ${error.path ?? out} (${error.code}).`, { cause: error });
  }
}

async function build(out: string, options: SiteOptions): Promise<SiteReport> {
  const counter = (stage: string, total: number): (() => void) => {
    let done = 0;
    return () => options.progress?.(stage, ++done, total);
  };
  const lists: FaultList[] = [];
  const faultsOf = (file: string): FaultList => {
    const faults = new FaultList(file);
    lists.push(faults);
    return faults;
  };

  const own = ownFolder(out, options.content);
  for (const link of own.symlinks) faultsOf(link).warn(1, 'Symbolic links are not followed.', 'Copy it in instead.');
  const files = [...listFolder(CONTENT_ROOT, true).files, ...own.files];
  // An index.md has a better claim to the front page than a README.md.
  const markdown = files.filter(({ path }) => MARKDOWN.test(path));
  markdown.sort((a, b) => Number(/^readme\./i.test(a.path)) - Number(/^readme\./i.test(b.path)));

  const reader = new Reader(options);
  const read = counter('Reading', markdown.length);
  for (const file of markdown) {
    reader.read(file, faultsOf(file.location));
    read();
  }
  reader.readFigures(await loadCatalogue());
  const linker = new Linker(files, reader.pages, options);
  for (const page of reader.pages) linker.link(page);

  const pages = reader.pages.toSorted((a, b) => alphabetical(a.title, b.title));
  const { frame, views } = arrange(pages, linker.mentions, options.title);
  const site = new Map<string, string | Buffer>([...assetsFor(pages), ...linker.attachments]);
  const laidOut = counter('Laying out', views.length);
  for (const view of views) {
    site.set(view.url, framed(frame, view));
    laidOut();
  }
  for (const file of writeSite(out, site, counter('Writing', site.size)))
    faultsOf(file).warn(1, 'This is no longer part of the site, but has been edited, so it stays.', 'Delete it.');
  return {
    pages: views.length,
    attachments: linker.attachments.size,
    withheld: reader.withheld,
    faults: lists.flatMap(({ all }) => all.toSorted((a, b) => a.line - b.line)),
  };
}

function ownFolder(out: string, content?: string): ReturnType<typeof listFolder> {
  if (content === undefined) return { files: [], symlinks: [] };
  const real = (folder: string): string => join(realpathSync(folder), sep);
  if (existsSync(content) && existsSync(out) && real(content).startsWith(real(out)))
    throw new InputError(`${out} holds the content, whose secrets would be uploaded with it. Choose another folder.`);
  const listed = listFolder(content, false);
  return real(content) === real(CONTENT_ROOT) ? { files: [], symlinks: [] } : listed;
}

function arrange(all: readonly Page[], mentions: Linker['mentions'], title?: string): { frame: Frame; views: View[] } {
  const home = all.find(({ url }) => url === HOME);
  const pages = all.filter((page) => page !== home);
  const parts = PARTS.filter((part) => pages.some((page) => page.part === part));
  const named = home && !/^(?:index|readme)$/i.test(home.title) ? home.title : undefined;
  const frame = { name: title ?? named ?? 'The Codex', parts };
  const indexes = parts.flatMap((part) => indexesOf(part, pages));
  const listings = listingsOf(indexes);
  const views = [
    homeView(frame, indexes, pages, home),
    ...indexes.map((index) => indexView(index, indexes)),
    ...pages.map((page) => pageView(page, indexes, listings.get(page) ?? [], [...(mentions.get(page) ?? [])])),
  ];
  return { frame, views };
}
