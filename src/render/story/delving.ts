import type { DelvingEvent } from '../../crawl/magic/delving/events.ts';
import type { Narrators } from './narrators.ts';

export const delving: Narrators<DelvingEvent> = {};
