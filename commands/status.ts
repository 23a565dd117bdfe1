import { status as statusOf } from '../src/render/players/status.ts';
import { defineCommand } from './kit/command.ts';
import { seated } from './kit/context.ts';

export const status = defineCommand({
  name: 'status',
  topic: 'See',
  description: 'See how the party is faring, what it has left and who is awaited',
  run: (_options, context) => ({ show: statusOf(seated(context)), card: true }),
});
