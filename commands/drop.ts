import { defineCommand } from './kit/command.ts';
import { parcel } from './kit/parcel.ts';

export const drop = defineCommand({
  name: 'drop',
  topic: 'Things',
  description: 'Leave something here',
  options: {
    ...parcel,
  },
  run: (options) => ({ play: { type: 'drop', options } }),
});
