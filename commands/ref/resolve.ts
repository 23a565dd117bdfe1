import { defineCommand } from '../kit/command.ts';

export const refResolve = defineCommand({
  name: 'ref resolve',
  topic: 'Referee',
  description: 'Resolve the round now. Those without orders follow their standing orders',
  refereeOnly: true,
  run: (options) => ({ play: { type: 'resolve', options } }),
});
