import { defineCommand } from '../kit/command.ts';
import { text } from '../kit/options.ts';

/** The button for one of the adventure's own actions. Typed, it is `/do`. */
export const interact = defineCommand({
  name: 'interact',
  options: { action: text('Which action') },
  run: (options) => ({ play: { type: 'interact', options } }),
});
