import { playable } from '../src/table/seats.ts';
import { defineCommand } from './kit/command.ts';
import { nameOf, optional } from './kit/options.ts';

export const play = defineCommand({
  name: 'play',
  topic: 'Table',
  description: 'Take over a retainer or a companion, or switch between your own characters',
  options: { character: optional(nameOf('Which character', playable)) },
  run: (options) => ({ play: { type: 'play-as', options } }),
});
