import { defineCommand } from './kit/command.ts';
import { integer, optional } from './kit/options.ts';

export const away = defineCommand({
  name: 'away',
  topic: 'Table',
  description: 'Tell the table not to wait for you. Posting again brings you back',
  options: { days: optional(integer('For how many days. Until you next post by default', 1, 365)) },
  run: (options) => ({ play: { type: 'away', options } }),
});
