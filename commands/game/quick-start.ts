import { loadShippedAdventure } from '../../src/importers/shipped.ts';
import { readyPartyWelcome } from '../../src/render/referee-notes.ts';
import { ownCharacter } from '../../src/table/sitting.ts';
import { defineCommand } from '../kit/command.ts';
import { newSeed, requireFreeChannel, STARTER } from '../kit/new-game.ts';

const READY_PARTY = ['fighter', 'dwarf', 'cleric', 'thief'];

/** The button offered to whoever tries a command in a channel with no game. */
export const quickStart = defineCommand({
  name: 'quick-start',
  async run(_options, context) {
    requireFreeChannel(context);
    return {
      start: await loadShippedAdventure(STARTER, context.catalogue),
      options: {
        seed: newSeed(),
        refereed: true,
        ruleset: { hp_reroll_at_first_level: true },
        readyParty: READY_PARTY,
      },
      reply: (sitting) => readyPartyWelcome(ownCharacter(sitting).name),
    };
  },
});
