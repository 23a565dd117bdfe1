import { freeRoll } from '../src/crawl/free-roll.ts';
import { narrate } from '../src/render/story/narrate.ts';
import { freshStream } from '../src/rules/dice/stream.ts';
import { defineCommand } from './kit/command.ts';
import { flag, text } from './kit/options.ts';

export const roll = defineCommand({
  name: 'roll',
  topic: 'Table',
  description: 'Roll dice',
  options: {
    dice: text('Such as d20, 3d6+1, d% or 4d6kh3', { max: 200 }),
    secret: flag('Show the result to you alone'),
  },
  run(options, { sitting }) {
    if (sitting) return { play: { type: 'roll', options } };
    const rolled = freeRoll(options.dice, freshStream(crypto.randomUUID(), 'free'));
    return { show: { text: narrate([rolled]), tone: 'plain' }, publicly: !options.secret };
  },
});
