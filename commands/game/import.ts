import { portable } from '../../src/table/take-up.ts';
import { defineCommand } from '../kit/command.ts';
import { requireFreeChannel } from '../kit/new-game.ts';
import { oneOf, optional, upload } from '../kit/options.ts';

export const gameImport = defineCommand({
  name: 'game import',
  description: 'Go on with an exported game in this channel',
  demand: 'game',
  secretOptions: true,
  options: {
    file: upload('The file that /game export gave'),
    referee: optional(oneOf('Who referees. By default you, if the game had a referee', ['me', 'bot'])),
  },
  async run({ file, referee }, context) {
    requireFreeChannel(context);
    const { table, versions } = await context.readExport(file);
    const refereed = referee ? referee === 'me' : table.referee !== undefined;
    return {
      play: { type: 'import', options: { seed: context.seedAfter(table), refereed } },
      from: { table: portable(table), versions },
    };
  },
});
