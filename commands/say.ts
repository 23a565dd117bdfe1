import { defineCommand } from './kit/command.ts';
import { text } from './kit/options.ts';

export const say = defineCommand({
  name: 'say',
  topic: 'Table',
  description: 'Speak in character',
  options: { words: text('What your character says', { max: 1000 }) },
  run: (options) => ({ play: { type: 'say', options } }),
});
