import { defineCommand } from '../kit/command.ts';
import { flag, integer, optional } from '../kit/options.ts';

/** The buttons under a proposal. */
export const vote = defineCommand({
  name: 'vote',
  options: { agree: flag('For or against'), on: optional(integer('Which proposal', 0, Number.MAX_SAFE_INTEGER)) },
  run: ({ agree = false, on }) => ({ play: { type: 'vote', options: { agree, on } } }),
});
