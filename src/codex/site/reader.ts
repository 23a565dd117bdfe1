import { posix } from 'node:path';
import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import { toId } from '../../rules/names.ts';
import { isDrawing } from '../adventure/drawing.ts';
import { draftEntries } from '../entries/draft.ts';
import type { Source } from '../entries/reading.ts';
import { FaultList } from '../fault.ts';
import { MARKDOWN } from '../files.ts';
import { type Found, KINDS } from '../kinds.ts';
import { isIndexFile, sourceOf } from '../source.ts';
import { bodyOf } from './body.ts';
import { frontMatterOf } from './front-matter.ts';
import { isAdventurePath, isLabel, isSecretPage, isSecretPath } from './marks.ts';
import { type Disclosure, HOME, indexOf, PARTS, type Page, type Part, type SourceFile } from './page.ts';
import { redact } from './redact.ts';
import { textOf } from './sources.ts';
import { spaced } from './summary.ts';

const LONGEST_SLUG = 60;
const MOST_TAGS = 20_000;

/** Obsidian's comments. One that is a mark becomes the same mark in HTML. */
const COMMENT = /(?<!\\)%%[\s\S]*?%%/g;

export function isWithheld(file: SourceFile, asked: Disclosure): boolean {
  return (!asked.adventures && isAdventurePath(file)) || (!asked.refereeOnly && isSecretPath(file));
}

export function slugOf(name: string): string {
  return [...toId(name).replaceAll('+', 'plus-')].slice(0, LONGEST_SLUG).join('') || 'page';
}

/** Turns Markdown files into pages, each with an address of its own. */
export class Reader {
  readonly pages: Page[] = [];
  /** Of the referee's own. */
  readonly withheld = { pages: 0, passages: 0 };
  readonly #sources = new Map<Source, Page>();
  readonly #taken = new Set(PARTS.map(indexOf));

  constructor(private readonly asked: Disclosure) {}

  read(file: SourceFile, faults: FaultList): void {
    const open = this.#openText(file, faults);
    if (open === 'withheld' && !file.shipped) this.withheld.pages += 1;
    if (!open || open === 'withheld') return;
    const rendered = render(open.text, faults);
    if (!rendered) return;

    const folders = file.path.split('/').slice(0, -1);
    const name = posix.basename(file.path).replace(MARKDOWN, '');
    const told = open.isAdventure ? 'adventures' : partByPath(file.path);
    const source = told ? undefined : sourceOf(open.text, new FaultList(file.location), folders);
    // Any page may have a table in it.
    const isEntry = source && (source.kind !== 'tables' || /(?:^|\/)tables\//i.test(file.path));
    const part = told ?? (isEntry ? source.kind : 'lore');
    const steps = part === 'lore' ? folders.filter((folder, at) => at > 0 || toId(folder) !== 'lore') : [];
    const isHome = !file.shipped && /^(?:index|readme)\.\w+$/i.test(file.path) && !open.isAdventure;
    const url = isHome && !this.#taken.has(HOME) ? HOME : this.#freeUrl([part, ...steps, name].map(slugOf).join('/'));
    const untitled = (isIndexFile(file.path) && folders.at(-1)) || name;
    const title = rendered.title ?? open.title ?? (isEntry ? source.section.title : spaced(untitled));
    const page = { ...rendered, file, faults, part, url, title };
    this.#taken.add(url);
    this.pages.push(page);
    if (isEntry) this.#sources.set(source, page);
  }

  /** Gives entries their figures. One with faults is published all the same, as it is written. */
  readFigures(shipped: Catalogue): void {
    for (const { entry, reading } of draftEntries([...this.#sources.keys()], shipped).drafts) {
      const page = this.#sources.get(reading.source);
      // Each entry came from the reader of its own kind.
      if (page) page.found = { kind: reading.source.kind, entry } as Found;
    }
    for (const [{ faults }, page] of this.#sources)
      for (const { line, message, suggestion } of page.found ? [] : faults.all)
        page.faults.warn(line, `Listed by name only. ${message}`, suggestion);
  }

  #openText(
    file: SourceFile,
    faults: FaultList,
  ): { text: string; title?: string; isAdventure: boolean } | 'withheld' | undefined {
    if (isWithheld(file, this.asked)) return 'withheld';
    const whole = textOf(file, faults);
    const matter = whole === undefined ? undefined : frontMatterOf(whole, faults);
    if (!matter) return undefined;
    const isAdventure = isAdventurePath(file) || isDrawing(matter.rest);
    if (isAdventure && !this.asked.adventures) return 'withheld';
    const text = matter.rest.replace(
      COMMENT,
      (comment) => (isLabel(comment) ? '<!-- referee only -->' : '') + comment.replace(/.+/g, ''),
    );
    if (this.asked.refereeOnly) return { text, title: matter.title, isAdventure };
    const open = isSecretPage(matter) ? undefined : redact(text);
    if (!open) return 'withheld';
    this.withheld.passages += open.passages;
    return { text: open.text, title: matter.title, isAdventure };
  }

  #freeUrl(stem: string): string {
    let url = `${stem}.html`;
    for (let number = 2; this.#taken.has(url); number += 1) url = `${stem}-${number}.html`;
    return url;
  }
}

function partByPath(path: string): Part | undefined {
  const steps = path.split('/').map(toId);
  if (KINDS.some((kind) => kind === steps[0])) return undefined;
  if (steps.some((step) => /(?:^|-)chronicles?(?:-\d+)?(?:-md)?$/.test(step))) return 'chronicle';
  return steps.includes('lore') ? 'lore' : undefined;
}

function render(text: string, faults: FaultList): ReturnType<typeof bodyOf> | undefined {
  try {
    if ((text.match(/<[a-z]/gi)?.length ?? 0) <= MOST_TAGS) return bodyOf(text);
    faults.error(1, `The page has over ${MOST_TAGS} HTML tags, and is left out.`);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    faults.error(1, 'The page’s HTML nests too deeply, and it is left out.');
  }
  return undefined;
}
