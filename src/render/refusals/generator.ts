import type { GeneratorReason } from '../../crawl/generate/events.ts';
import { md } from '../markdown.ts';
import type { Wordings } from './wording.ts';

export const generator: Wordings<GeneratorReason> = {
  'too-deep': ({ deepest }) => md`The generator digs no deeper than level ${deepest}.`,
  'depth-skipped': ({ depth, next }) =>
    md`There is no level ${depth} to replace, and a new one goes at the bottom. Give a depth of ${next} or more.`,
  'level-visited': ({ depth }) =>
    md`The party has been on level ${depth}, so it cannot be replaced. Leave out the depth to add a level at the bottom.`,
  'level-in-story': ({ depth }) =>
    md`The adventure's story depends on level ${depth}, so it cannot be replaced. Leave out the depth to add a level at the bottom.`,
};
