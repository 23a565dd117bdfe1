import { hiddenRolls } from '../../src/render/referee-notes.ts';
import { defineCommand } from '../kit/command.ts';

const COMMANDS_SHOWN = 10;

export const refLog = defineCommand({
  name: 'ref log',
  topic: 'Referee',
  description: 'See the dice rolled behind the screen lately',
  refereeOnly: true,
  run: async (_options, context) => ({
    show: hiddenRolls((await context.recentLog(COMMANDS_SHOWN)).flatMap(({ told }) => told)),
  }),
});
