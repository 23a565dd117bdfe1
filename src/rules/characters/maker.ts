import type { Catalogue } from '../catalogue/catalogue.ts';
import type { Stream } from '../dice/stream.ts';
import type { Ruleset } from '../ruleset.ts';

/** What it takes to make a character or change their level. */
export interface Maker {
  catalogue: Catalogue;
  ruleset: Ruleset;
  stream: Stream;
}
