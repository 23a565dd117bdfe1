import { defineCommand } from './kit/command.ts';

export const withdraw = defineCommand({
  name: 'withdraw',
  topic: 'Encounters',
  description: 'Fall back to the rear, letting the one behind step up',
  run: (options) => ({ play: { type: 'withdraw', options } }),
});
