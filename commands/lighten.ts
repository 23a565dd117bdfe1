import { defineCommand } from './kit/command.ts';

/** The button under a refusal to move. */
export const lighten = defineCommand({
  name: 'lighten',
  run: (options) => ({ play: { type: 'lighten', options } }),
});
