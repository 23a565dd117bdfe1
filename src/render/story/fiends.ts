import type { FiendEvent } from '../../crawl/bestiary/fiends/events.ts';
import type { Narrators } from './narrators.ts';

export const fiends: Narrators<FiendEvent> = {};
