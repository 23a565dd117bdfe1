import { defineCommand } from './kit/command.ts';
import { optional, text } from './kit/options.ts';

export const marching = defineCommand({
  name: 'marching',
  topic: 'Explore',
  description: 'Show or change the marching order',
  options: {
    order: optional(text('Names from the front, with commas between them', { max: 500 })),
  },
  run: (options) => ({ play: { type: 'marching', options } }),
});
