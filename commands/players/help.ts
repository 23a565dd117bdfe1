import { incapacity } from '../../src/crawl/powers/conditions.ts';
import { HELP_WITHOUT_GAME, help as helpFor } from '../../src/render/players/help.ts';
import { characterOf, isReferee } from '../../src/table/sitting.ts';
import { tableView } from '../../src/table/view.ts';
import { defineCommand } from '../kit/command.ts';

export const help = defineCommand({
  name: 'help',
  description: 'What to do next, and the commands for doing it',
  run(_options, { sitting }) {
    if (!sitting) return { show: HELP_WITHOUT_GAME };
    const own = characterOf(sitting);
    const character = own && { name: own.name, hindered: incapacity(sitting.play, own) };
    return { show: helpFor(tableView(sitting), { referee: isReferee(sitting), character }) };
  },
});
