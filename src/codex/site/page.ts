import type { Root } from 'hast';
import type { FaultList } from '../fault.ts';
import { type Found, KINDS } from '../kinds.ts';

/** The parts of the site, in the order of its menu. */
export const PARTS = ['lore', 'chronicle', ...KINDS, 'adventures'] as const;
export type Part = (typeof PARTS)[number];

/** What is left out unless it is asked for. */
export interface Disclosure {
  adventures?: boolean;
  refereeOnly?: boolean;
}

/** A file in a folder of content. */
export interface SourceFile {
  /** As the user would type it. */
  location: string;
  /** From the top of its folder, with forward slashes. */
  path: string;
  shipped: boolean;
}

/** A Markdown file as it is to be published. Nothing here comes from the parts of it that are withheld. */
export interface Page {
  file: SourceFile;
  faults: FaultList;
  part: Part;
  /** From the top of the site. */
  url: string;
  title: string;
  body: Root;
  /** The places in it that a link can lead to. */
  anchors: Set<string>;
  /** The entry that it holds, if that could be read. */
  found?: Found;
}

export const HOME = 'index.html';

export function indexOf(part: Part): string {
  return `${part}/index.html`;
}

/** A link between two places in the site, which holds wherever the site is put. */
export function hrefTo(url: string, from: string): string {
  return '../'.repeat(from.split('/').length - 1) + encodeURI(url);
}
