import { advice } from '../src/render/players/help.ts';
import { recap as recapOf } from '../src/render/players/recap.ts';
import { standpointOf, tableView } from '../src/table/view.ts';
import { defineCommand } from './kit/command.ts';
import { seated } from './kit/context.ts';

const MOST_COMMANDS = 100;

export const recap = defineCommand({
  name: 'recap',
  topic: 'See',
  description: 'What has happened since you last acted, and what is wanted of you',
  async run(_options, context) {
    const sitting = seated(context);
    const log = await context.recentLog(MOST_COMMANDS);
    const missed = log.slice(log.findLastIndex(({ userId }) => userId === sitting.user) + 1);
    const view = tableView(sitting);
    const told = missed.flatMap((entry) => entry.told);
    return { show: recapOf(view, told, missed.length === MOST_COMMANDS, advice(view, standpointOf(sitting))) };
  },
});
