import type { FaultList } from '../codex/fault.ts';
import type { Adventure } from '../crawl/dungeon/adventure.ts';
import type { Catalogue } from '../rules/catalogue/catalogue.ts';
import type { Remarks } from './report.ts';

/** What the reader of one file works with. */
export interface Importing {
  catalogue: Catalogue;
  faults: FaultList;
  remarks: Remarks;
}

export interface Format {
  name: string;
  /** Our own format is read as it stands, and needs no report. */
  foreign: boolean;
  recognises(text: string): boolean;
  read(text: string, importing: Importing): Adventure | undefined;
}
