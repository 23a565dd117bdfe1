import { defineCommand } from './kit/command.ts';

export const withdraw = defineCommand({
  name: 'withdraw',
  description: 'Fall back to the rear, letting the one behind step up',
  run: (options) => ({ play: { type: 'withdraw', options } }),
});
