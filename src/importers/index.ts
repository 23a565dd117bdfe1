import { isDrawing } from '../codex/adventure/drawing.ts';
import { readMarkdownAdventure } from '../codex/adventure/index.ts';
import { warningsFor } from '../codex/adventure-check/index.ts';
import { linesIn } from '../codex/adventure-check/lines.ts';
import { type Fault, FaultList } from '../codex/fault.ts';
import type { Adventure } from '../crawl/dungeon/adventure.ts';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import { isDonjon, readDonjon } from './donjon.ts';
import type { Format } from './format.ts';
import { isOsrlib, readOsrlib } from './osrlib.ts';
import { type ImportReport, Remarks } from './report.ts';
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
  /** For a foreign file that could be read. */
  report?: ImportReport;
}

/** An adventure that can be played, with what its referee should be told of the file that it came from. */
export interface Imported {
  adventure: Adventure;
  report?: ImportReport;
  warnings?: string[];
}

const FORMATS: readonly Format[] = [
  { name: 'a Watabou One Page Dungeon export (JSON)', foreign: true, recognises: isWatabou, read: readWatabou },
  { name: 'a donjon export (JSON)', foreign: true, recognises: isDonjon, read: readDonjon },
  { name: 'an osrlib adventure (JSON)', foreign: true, recognises: isOsrlib, read: readOsrlib },
  {
    name: 'a Markdown adventure with a map drawn in text',
    foreign: false,
    recognises: isDrawing,
    read: (text, { faults, catalogue }) => readMarkdownAdventure(text, faults, catalogue),
  },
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
  const remarks = new Remarks();
  const adventure = format?.read(text, { catalogue, faults: list, remarks });
  const faults = list.all.toSorted((a, b) => a.line - b.line);
  if (!adventure || list.errorCount > 0) return { faults };
  return { adventure, faults, ...(format?.foreign && { report: remarks.reportOn(adventure, format.name) }) };
}

/** Reads a file, and warns as well of whatever would keep a party from finishing it. */
export function examineAdventure(file: AdventureFile, catalogue: Catalogue): Reading {
  const reading = readAdventure(file, catalogue);
  const warnings = reading.adventure ? warningsFor(reading.adventure, catalogue) : [];
  if (warnings.length === 0) return reading;
  const list = new FaultList(file.name);
  const lineOf = reading.report ? undefined : linesIn(file.text);
  for (const { site, message, suggestion } of warnings) list.warn(lineOf?.(site) ?? 1, message, suggestion);
  return { ...reading, faults: [...reading.faults, ...list.all].sort((a, b) => a.line - b.line) };
}
