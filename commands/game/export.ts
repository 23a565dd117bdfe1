import { exportNote } from '../../src/render/record.ts';
import { requireExporter } from '../../src/table/seeds.ts';
import { defineCommand } from '../kit/command.ts';
import { integer, optional } from '../kit/options.ts';

export const gameExport = defineCommand({
  name: 'game export',
  description: 'The whole game as a file',
  options: { ended: optional(integer("One of this channel's ended games: 1 for the latest", 1, 1000)) },
  async run({ ended }, context) {
    const running = ended === undefined ? context.sitting : undefined;
    if (running) requireExporter(running);
    const { file, hasLog } = await context.records.export(running ? undefined : (ended ?? 1));
    const note = exportNote(file, { running: !!running, hasLog });
    if (!running || running.table.referee) return { show: note };
    // The file is made first, so that the new seed is not in it.
    return { play: { type: 'export', options: { seed: context.seedAfter(running.table) } }, reply: () => note };
  },
});
