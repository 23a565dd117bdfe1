import { type Choice, choose, numbered } from '../../src/crawl/choose.ts';
import { Refusal } from '../../src/crawl/refusal.ts';
import { strayLabel } from '../../src/render/strays.ts';
import { defineCommand } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { requireFreeChannel } from '../kit/new-game.ts';
import { optional, text } from '../kit/options.ts';

async function strayChoices({ strays }: Context): Promise<Choice<string>[]> {
  const found = await strays.list();
  return numbered(found.map(({ channelId, sitting }) => ({ label: strayLabel(sitting), value: channelId })));
}

export const gameAttach = defineCommand({
  name: 'game attach',
  description: 'Go on here with a game whose channel was deleted',
  demand: 'work',
  secretOptions: true,
  options: { game: optional(text('Which of the games that have lost their channel', { suggest: strayChoices })) },
  async run({ game }, context) {
    requireFreeChannel(context);
    const choices = await strayChoices(context);
    const from = choices.length > 0 && choose({ what: 'game', option: 'game' }, game, choices);
    if (!from || !(await context.strays.isStillLost(from))) throw new Refusal({ code: 'nothing-to-attach' });
    return { play: { type: 'attach', options: {} }, movingFrom: from };
  },
});
