import { companyView } from '../../src/crawl/views/company-view.ts';
import { status as statusOf } from '../../src/render/players/status.ts';
import { tableView } from '../../src/table/view.ts';
import { defineCommand } from '../kit/command.ts';
import { seated } from '../kit/context.ts';

export const status = defineCommand({
  name: 'status',
  description: 'See how the party is faring, what it has left and who is awaited',
  run(_options, context) {
    const sitting = seated(context);
    const { seats, referee } = sitting.table;
    const players = new Map(Object.entries(seats).map(([user, { character }]) => [character, user]));
    return { show: statusOf(tableView(sitting), companyView(sitting.play, players), referee) };
  },
});
