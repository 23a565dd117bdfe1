import { md } from '../../src/render/markdown.ts';
import { requireHost } from '../../src/table/start.ts';
import { defineCommand } from '../kit/command.ts';
import { seated } from '../kit/context.ts';
import { flag } from '../kit/options.ts';

export const gameEnd = defineCommand({
  name: 'game end',
  description: 'End the game in this channel',
  options: {
    confirm: flag('End it without asking'),
  },
  run({ confirm }, context) {
    const sitting = seated(context);
    if (confirm) return { play: { type: 'end', options: {} } };
    requireHost(sitting);
    const button = { label: 'End the game', command: 'game end', options: { confirm: true }, style: 'danger' } as const;
    return {
      show: {
        text: md`End **${sitting.play.setting.title}** for everyone? It cannot be played on afterwards.`,
        tone: 'plain',
        buttons: [{ ...button, scene: sitting.table.game.scene }],
      },
    };
  },
});
