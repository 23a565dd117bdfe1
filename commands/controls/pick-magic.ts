import { cast } from '../cast.ts';
import { defineCommand } from '../kit/command.ts';
import { use } from '../use.ts';

// A button names no spell, item or target, so these ask for each in turn and spend nothing on the first tap.

export const pickSpell = defineCommand({
  name: 'pick-spell',
  options: cast.options,
  run: (options) => ({ play: { type: 'cast', options: { ...options, ask: true } } }),
});

export const pickItem = defineCommand({
  name: 'pick-item',
  options: use.options,
  run: (options) => ({ play: { type: 'use', options: { ...options, ask: true } } }),
});
