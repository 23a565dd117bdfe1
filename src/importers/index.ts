import { isDrawing } from '../codex/adventure/drawing.ts';
import { readMarkdownAdventure } from '../codex/adventure/index.ts';
import { type Fault, FaultList } from '../codex/fault.ts';
import type { Adventure } from '../crawl/dungeon/adventure.ts';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import { isWatabou, readWatabou } from './watabou.ts';

export interface AdventureFile {
  /** Only for naming faults: a format is told by its content. */
  name: string;
  text: string;
}

/** There is an adventure unless one of the faults is an error. */
export interface Reading {
  adventure?: Adventure;
  faults: Fault[];
}

interface Format {
  name: string;
  recognises(text: string): boolean;
  read(text: string, faults: FaultList, catalogue: Catalogue): Adventure | undefined;
}

const FORMATS: readonly Format[] = [
  { name: 'a Watabou One Page Dungeon export (JSON)', recognises: isWatabou, read: readWatabou },
  { name: 'a Markdown adventure with a map drawn in text', recognises: isDrawing, read: readMarkdownAdventure },
];

export function isAdventure(text: string): boolean {
  return FORMATS.some((format) => format.recognises(text));
}

/** Reads a file in any format that we know. */
export function readAdventure({ name, text }: AdventureFile, catalogue: Catalogue): Reading {
  const list = new FaultList(name);
  const format = FORMATS.find((one) => one.recognises(text));
  if (!text.trim()) {
    list.error(1, 'The file is empty.', 'Save or export it again.');
  } else if (!format) {
    const known = FORMATS.map((one) => one.name).join(', or ');
    list.error(1, 'This is not an adventure in a format that Delvepost reads.', `Use ${known}, saved as UTF-8.`);
  }
  const adventure = format?.read(text, list, catalogue);
  const faults = list.all.toSorted((a, b) => a.line - b.line);
  return list.errorCount === 0 ? { adventure, faults } : { faults };
}

export function checkAdventureFile(file: AdventureFile, catalogue: Catalogue): Fault[] {
  return readAdventure(file, catalogue).faults;
}
