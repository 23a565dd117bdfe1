import { defineCommand } from './kit/command.ts';
import { retainerOption } from './kit/retainer-option.ts';

export const dismiss = defineCommand({
  name: 'dismiss',
  topic: 'Town',
  description: 'Let a retainer of yours go',
  options: { retainer: retainerOption('Which retainer') },
  run: (options) => ({ play: { type: 'dismiss-retainer', options } }),
});
