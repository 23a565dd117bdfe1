import { loadShippedAdventure } from '../../src/importers/shipped.ts';
import { readyPartyWelcome } from '../../src/render/referee-notes.ts';
import { ownCharacter } from '../../src/table/sitting.ts';
import { defineCommand } from '../kit/command.ts';
import { newSeed, requireFreeChannel, STARTER } from '../kit/new-game.ts';

/** Seasoned, because the first thing a newcomer does is attack a troll. */
const READY_PARTY = { classes: ['fighter', 'dwarf', 'cleric', 'thief'], level: 4 };

/** The button offered to whoever tries a command in a channel with no game. */
export const quickStart = defineCommand({
  name: 'quick-start',
  demand: 'game',
  async run(_options, context) {
    requireFreeChannel(context);
    return {
      play: {
        type: 'start',
        adventure: await loadShippedAdventure(STARTER, context.shipped),
        options: { seed: newSeed(), drawn: true, refereed: true, ruleset: {}, readyParty: READY_PARTY },
      },
      reply: (sitting) => readyPartyWelcome(ownCharacter(sitting).name),
    };
  },
});
