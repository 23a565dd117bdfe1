import { HELP_WITHOUT_GAME, help as helpFor } from '../../src/render/players/help.ts';
import { standpointOf, tableView } from '../../src/table/view.ts';
import { defineCommand } from '../kit/command.ts';

export const help = defineCommand({
  name: 'help',
  description: 'What to do next, and the commands for doing it',
  run: (_options, { sitting }) => ({
    show: sitting ? helpFor(tableView(sitting), standpointOf(sitting)) : HELP_WITHOUT_GAME,
  }),
});
