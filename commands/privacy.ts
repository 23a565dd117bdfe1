import { ERASURE_WARNING, PRIVACY } from '../src/render/privacy.ts';
import { defineCommand } from './kit/command.ts';
import { flag } from './kit/options.ts';

export const privacy = defineCommand({
  name: 'privacy',
  topic: 'Table',
  description: 'What the bot stores about you, and how to erase it',
  run: () => ({ show: PRIVACY }),
});

/** Only buttons give it, so nobody is erased without having read the warning. */
export const privacyErase = defineCommand({
  name: 'privacy-erase',
  options: { confirm: flag('The warning has been read') },
  run: ({ confirm }) => (confirm ? { erase: true } : { show: ERASURE_WARNING, replacing: true }),
});
