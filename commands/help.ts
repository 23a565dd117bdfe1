import { HELP_WITHOUT_GAME, help } from '../src/render/players/help.ts';
import { standpointOf, tableView } from '../src/table/view.ts';
import { type Command, defineCommand } from './kit/command.ts';

/** It lists the other commands, so the registry makes it last. */
export function helpAbout(commands: readonly Command[]): Command {
  return defineCommand({
    name: 'help',
    topic: 'See',
    description: 'What to do next, and the commands for doing it',
    run: (_options, { sitting }) => ({
      show: sitting ? help(tableView(sitting), standpointOf(sitting), commands) : HELP_WITHOUT_GAME,
    }),
  });
}
