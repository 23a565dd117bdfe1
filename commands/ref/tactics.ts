import { foeChoices } from '../../src/crawl/battle/give-order.ts';
import { planChoices } from '../../src/crawl/battle/plan.ts';
import { creatureChoices } from '../../src/crawl/party.ts';
import { defineCommand } from '../kit/command.ts';
import { nameOf, optional } from '../kit/options.ts';

export const refTactics = defineCommand({
  name: 'ref tactics',
  description: "Set a group's action or target for the coming round",
  refereeOnly: true,
  options: {
    foe: nameOf('Which group of foes', ({ play }) => foeChoices(play)),
    action: optional(nameOf('What it does', ({ play }, { foe }) => planChoices(play, foe ? String(foe) : undefined))),
    target: optional(nameOf('Which of the party it goes for', ({ play }) => creatureChoices(play.game.party))),
  },
  run: (options) => ({ play: { type: 'tactics', options } }),
});
