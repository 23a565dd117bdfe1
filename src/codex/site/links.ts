import { posix } from 'node:path';
import { unescape as percentDecoded } from 'node:querystring';
import type { Element } from 'hast';
import { visit } from 'unist-util-visit';
import { toId } from '../../rules/names.ts';
import { idOfFile } from '../entries/references.ts';
import { didYouMean } from '../fault.ts';
import { MARKDOWN } from '../files.ts';
import { digest } from './output.ts';
import { type Disclosure, HOME, hrefTo, indexOf, type Page, type SourceFile } from './page.ts';
import { isWithheld, slugOf } from './reader.ts';
import { bytesOf, SITE_LIMITS } from './sources.ts';

const PICTURE = /\.(?:png|jpe?g|gif|webp|avif|svg)$/i;
const ENDINGS = ['', '.md', '/index.md', '/readme.md'];

/** Finding the nearest name reads them all, which is too slow for a folder full of broken links. */
const MOST_SUGGESTIONS = 200;

type Warn = (message: string, suggestion?: string) => undefined;

/** Links that work on their author's Windows or Mac work in the site too. */
function loosely(path: string): string {
  return path.normalize().toLowerCase();
}

/** Points links at their pages, and gathers the pictures that are used. Only listed files can ever be reached. */
export class Linker {
  /** By address. */
  readonly attachments = new Map<string, Buffer>();
  readonly mentions = new Map<Page, Set<Page>>();
  readonly #files = { own: new Map<string, SourceFile>(), shipped: new Map<string, SourceFile>() };
  readonly #pages: Map<SourceFile, Page>;
  readonly #entries: Map<string, Page>;
  readonly #addresses = new Map<SourceFile, string>();
  #suggestions = 0;

  constructor(
    files: readonly SourceFile[],
    private readonly pages: readonly Page[],
    private readonly asked: Disclosure,
  ) {
    for (const spell of [loosely, String])
      for (const file of files) this.#files[file.shipped ? 'shipped' : 'own'].set(spell(file.path), file);
    this.#pages = new Map(pages.map((page) => [page.file, page]));
    this.#entries = new Map(pages.flatMap((page) => (page.found ? [[page.found.entry.id, page]] : [])));
  }

  /** A link that leads nowhere is reported, and left as its text. */
  link(page: Page): void {
    visit(page.body, 'element', (node) => {
      const { dataLine, ...properties } = node.properties;
      if (node.tagName !== 'img' && (node.tagName !== 'a' || !(dataLine || properties.href))) return;
      node.properties = properties;
      const attribute = node.tagName === 'a' ? 'href' : 'src';
      const written = properties[attribute];
      if (written === undefined && node.tagName === 'a' && (properties.id || properties.name)) return;
      const warn: Warn = (message, suggestion) => void page.faults.warn(Number(dataLine ?? 1), message, suggestion);
      const address =
        written === undefined
          ? warn('A link may lead only to a file in the folder, or to an http, https or mailto address.')
          : this.#follow(String(written).trim(), attribute === 'src', page, warn);
      if (address === undefined) unlink(node);
      else Object.assign(properties, { [attribute]: address }, attribute === 'src' && { loading: 'lazy' });
    });
  }

  #follow(written: string, shown: boolean, from: Page, warn: Warn): string | undefined {
    if (/^(?:https?:|mailto:|\/\/)/i.test(written)) return written.replace(/^\/\//, 'https://');
    const [place = '', fragment] = written.split('#');
    const name = percentDecoded(place.replace(/\?.*/, '')).replaceAll('\\', '/');
    const path = posix.join(name.startsWith('/') ? '.' : posix.dirname(from.file.path), name).replace(/\/$/, '');
    const file = name ? this.#find(path, from) : from.file;
    const page = file ? this.#pages.get(file) : this.#entryFor(name, path);
    if (page && !shown) return this.#toPage(page, percentDecoded(fragment ?? ''), from, warn);
    if (file) return this.#toFile(file, name, shown, from, warn);

    const part = this.pages.find(({ part }) => part === loosely(path))?.part;
    if (!shown && (part || path === '.')) return hrefTo(part ? indexOf(part) : HOME, from.url);
    if (path.startsWith('..')) return warn(`Broken link: “${name}” is outside the folder.`, 'Copy it in.');
    this.#suggestions += 1;
    const names = this.#suggestions > MOST_SUGGESTIONS ? [] : [...this.#files.own.values(), ...this.#pages.keys()];
    const near = didYouMean(posix.basename(name), new Set(names.map((one) => posix.basename(one.path))));
    return warn(`Broken link: there is no file “${name}”.`, near);
  }

  /** The referee's folder lies over the shipped one, which knows nothing of it. */
  #find(path: string, from: Page): SourceFile | undefined {
    const { own, shipped } = this.#files;
    const spellings = ENDINGS.flatMap((ending) => [path + ending, loosely(path + ending)]);
    return (from.file.shipped ? [shipped] : [own, shipped]).flatMap((files) =>
      spellings.flatMap((spelling) => files.get(spelling) ?? []),
    )[0];
  }

  /** As in play, `troll.md` stands for the troll wherever its file is. */
  #entryFor(name: string, path: string): Page | undefined {
    const page = MARKDOWN.test(name) ? this.#entries.get(idOfFile(name)) : undefined;
    return page && (!name.includes('/') || path.split('/').includes(page.part)) ? page : undefined;
  }

  #toPage(page: Page, fragment: string, from: Page, warn: Warn): string {
    if (page !== from) this.mentions.set(page, (this.mentions.get(page) ?? new Set<Page>()).add(from));
    const href = hrefTo(page.url, from.url);
    if (!fragment) return href;
    const anchor = page.anchors.has(fragment) ? fragment : [...page.anchors].find((id) => toId(id) === toId(fragment));
    if (anchor) return `${page === from ? '' : href}#${encodeURIComponent(anchor)}`;
    warn(`Broken link: “${page.title}” shows no heading “#${fragment}”.`, didYouMean(fragment, page.anchors));
    return href;
  }

  #toFile(file: SourceFile, name: string, shown: boolean, from: Page, warn: Warn): string | undefined {
    if (isWithheld(file, this.asked) || (MARKDOWN.test(file.path) && !this.#pages.has(file)))
      return file.shipped && from.file.shipped ? undefined : warn(`“${name}” is not published, so it is not linked.`);
    const extension = posix.extname(file.path).toLowerCase();
    if (!PICTURE.test(extension) && (shown || extension !== '.pdf'))
      return warn(`“${name}” is not published: only Markdown, pictures and links to PDFs are.`);
    // An SVG file that is opened by itself runs its scripts, and one that is part of an `img` never does.
    if (extension === '.svg' && !shown) return warn(`“${name}” can only be shown.`, 'Put ! before the link.');

    let url = this.#addresses.get(file);
    if (!url) {
      const bytes = bytesOf(file, SITE_LIMITS.picture);
      if (typeof bytes === 'string') return warn(`“${name}” ${bytes}, and is left out.`);
      if (extension === '.svg') return `data:image/svg+xml;base64,${bytes.toString('base64')}`;
      url = `files/${slugOf(posix.parse(file.path).name)}-${digest(bytes).slice(0, 8)}${extension}`;
      this.#addresses.set(file, url);
      this.attachments.set(url, bytes);
    }
    return hrefTo(url, from.url);
  }
}

function unlink(node: Element): void {
  if (node.tagName === 'img') node.children = [{ type: 'text', value: String(node.properties.alt ?? '') }];
  Object.assign(node, { tagName: 'span', properties: {} });
}
