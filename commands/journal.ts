import { journalView } from '../src/crawl/story/journal.ts';
import { journal as journalOf } from '../src/render/journal.ts';
import { defineCommand } from './kit/command.ts';
import { seated } from './kit/context.ts';
import { integer, optional } from './kit/options.ts';

export const journal = defineCommand({
  name: 'journal',
  topic: 'See',
  description: "See the party's quests, and the story so far",
  options: { page: optional(integer('Which page. The first is the latest', 1, 1000)) },
  run: ({ page }, context) => ({ show: journalOf(journalView(seated(context).play), page) }),
});
