import { listing } from '../../src/render/homebrew/shelves.ts';
import { defineCommand } from '../kit/command.ts';
import { integer, optional } from '../kit/options.ts';

export const homebrewList = defineCommand({
  name: 'homebrew list',
  description: 'What this server has added, and who added it',
  options: { page: optional(integer('Which page', 1, 1000)) },
  run: async ({ page }, { workshop }) => ({ show: listing(await workshop.entries(), page ?? 1), replacing: true }),
});
