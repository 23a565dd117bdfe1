import { isDrawing } from '../codex/adventure/drawing.ts';
import { readMarkdownAdventure } from '../codex/adventure/index.ts';
import { warningsFor } from '../codex/adventure-check/index.ts';
import { linesIn } from '../codex/adventure-check/lines.ts';
import { type Fault, FaultList } from '../codex/fault.ts';
import type { Adventure } from '../crawl/dungeon/adventure.ts';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import type { Format } from './format.ts';
import * as foreign from './formats/index.ts';
import { type ImportReport, Remarks } from './report.ts';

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

/** Our own format is read as it stands, and needs no report. */
const MARKDOWN: Format = {
  name: 'a Markdown adventure with a map drawn in text',
  recognises: isDrawing,
  read: (text, { faults, catalogue }) => readMarkdownAdventure(text, faults, catalogue),
};

/** A file is read by the first that recognises it. */
const FORMATS: readonly Format[] = [...Object.values(foreign).sort((a, b) => (a.name < b.name ? -1 : 1)), MARKDOWN];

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
  if (!format || !adventure || list.errorCount > 0) return { faults };
  return { adventure, faults, ...(format !== MARKDOWN && { report: remarks.reportOn(adventure, format.name) }) };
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
