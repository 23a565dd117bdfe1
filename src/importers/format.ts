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
  /** As it stands in a sentence: "a donjon export (JSON)". */
  name: string;
  recognises(text: string): boolean;
  read(text: string, importing: Importing): Adventure | undefined;
}
