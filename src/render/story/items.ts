import type { ItemEvent } from '../../crawl/magic/items/events.ts';
import type { Narrators } from './narrators.ts';

export const items: Narrators<ItemEvent> = {};
