import type { TownReason } from '../../crawl/town/reasons.ts';
import { md } from '../markdown.ts';
import type { Wordings } from './wording.ts';

export const town: Wordings<TownReason> = {
  'not-in-town': () => md`That can only be done in town.`,
};
