import type { MagicReason } from '../../crawl/powers/reasons.ts';
import { md } from '../markdown.ts';
import type { Wordings } from './wording.ts';

export const magic: Wordings<MagicReason> = {
  'needs-referee': ({ name }) =>
    md`${name} needs a human's judgement, and this game has no referee. Nothing was spent.`,
};
