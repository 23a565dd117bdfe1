import { chronicleNote } from '../../src/render/chronicle.ts';
import { exportNote } from '../../src/render/record.ts';
import { requireExporter } from '../../src/table/seeds.ts';
import { defineCommand } from '../kit/command.ts';
import { flag, integer, optional } from '../kit/options.ts';

export const gameExport = defineCommand({
  name: 'game export',
  description: 'The whole game as a file, or its story for anyone to read',
  demand: 'work',
  options: {
    ended: optional(integer("One of this channel's ended games: 1 for the latest", 1, 1000)),
    chronicle: flag('Only the story so far, which any player may have'),
  },
  async run({ ended, chronicle }, context) {
    const running = ended === undefined ? context.sitting : undefined;
    const which = running ? undefined : (ended ?? 1);
    if (chronicle) return { show: chronicleNote(await context.records.chronicle(which)) };
    if (running) requireExporter(running);
    const { file, hasLog } = await context.records.export(which);
    const note = exportNote([file, await context.records.chronicle(which)], { running: !!running, hasLog });
    if (!running || running.table.referee) return { show: note };
    // The file is made first, so that the new seed is not in it.
    return { play: { type: 'export', options: { seed: context.seedAfter(running.table) } }, reply: () => note };
  },
});
