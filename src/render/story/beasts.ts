import type { BeastEvent } from '../../crawl/bestiary/beasts/events.ts';
import type { Narrators } from './narrators.ts';

export const beasts: Narrators<BeastEvent> = {};
