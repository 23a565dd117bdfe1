import { PRIVACY } from '../../src/render/privacy.ts';
import { defineCommand } from '../kit/command.ts';

export const privacy = defineCommand({
  name: 'privacy',
  description: 'What the bot stores about you, and who can see it',
  run: () => ({ show: PRIVACY }),
});
