import { defineCommand } from './kit/command.ts';
import { flag } from './kit/options.ts';

export const routine = defineCommand({
  name: 'routine',
  topic: 'Explore',
  description: 'Set what the party does at each new door, and whether it rests hourly',
  options: {
    listen: flag('Listen first, and stop if anything is heard'),
    traps: flag('Check for traps, which takes a turn'),
    force: flag('Force the door if it is stuck'),
    rest: flag('Rest one turn in every hour without being told'),
  },
  run: ({ traps, ...habits }) => ({ play: { type: 'routine', options: { ...habits, checkForTraps: traps } } }),
});
