import { defineCommand } from '../kit/command.ts';

export const shopRestock = defineCommand({
  name: 'shop restock',
  description: 'Buy whatever light, food and ammunition the party is short of',
  run: () => ({ play: { type: 'restock', options: {} } }),
});
