import type { TownEvent } from '../../crawl/town/events.ts';
import { md } from '../markdown.ts';
import type { Narrators } from './narrators.ts';

export const townLife: Narrators<TownEvent> = {
  'came-home': ({ town }) => md`The party climbs back into daylight, and returns to ${town}.`,
};
