import { levelOf } from '../../src/crawl/explore/whereabouts.ts';
import { commissionOf, dungeonChoices } from '../../src/crawl/generate/command.ts';
import { GENERATOR_LIMITS } from '../../src/crawl/generate/level.ts';
import { themeChoices } from '../../src/crawl/generate/theme.ts';
import { refereesMap } from '../../src/crawl/views/map.ts';
import { askBeforeReplacing, generatedLevel } from '../../src/render/generator.ts';
import { defineCommand } from '../kit/command.ts';
import { seated } from '../kit/context.ts';
import { flag, integer, nameOf, optional } from '../kit/options.ts';

const { fewestRooms, mostRooms, deepest } = GENERATOR_LIMITS;

export const dungeonGenerate = defineCommand({
  name: 'dungeon generate',
  description: 'Add a random level at the bottom of the dungeon, or replace an unvisited one',
  demand: 'content',
  refereeOnly: true,
  options: {
    rooms: optional(integer('How many rooms. From 12 to 16 by default', fewestRooms, mostRooms)),
    theme: optional(nameOf('What kind of place it is', ({ play }) => themeChoices(play.catalogue))),
    depth: optional(integer('Which level. The next below the deepest by default', 1, deepest)),
    dungeon: optional(
      nameOf("Which dungeon. The party's by default", ({ play }) => dungeonChoices(play.levels.values())),
    ),
    confirm: flag('Replace a level without asking'),
  },
  run({ confirm, ...options }, context) {
    const { replaces } = commissionOf(seated(context).play, options);
    if (replaces && !confirm) return { show: askBeforeReplacing(replaces, options) };
    return {
      play: { type: 'generate', options },
      reply({ play }) {
        const made = play.told.map(({ event }) => event).find((event) => event.type === 'level-generated');
        if (!made) throw new Error('No level was generated.');
        return generatedLevel(made, levelOf(play, made.levelId), refereesMap(play, made.levelId), options);
      },
    };
  },
});
