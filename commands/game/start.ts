import { withImportReport } from '../../src/render/import-report.ts';
import { welcome } from '../../src/render/referee-notes.ts';
import { type Ruleset, rulesetSchema } from '../../src/rules/ruleset.ts';
import { defineCommand } from '../kit/command.ts';
import { adventureFor, adventureOptions, newSeed, requireFreeChannel } from '../kit/new-game.ts';
import { flag, type Option, oneOf, optional, text } from '../kit/options.ts';

const rulesetOptions = Object.fromEntries(
  Object.entries(rulesetSchema.shape).map(([name, schema]): [string, Option<unknown>] => {
    const inner = schema.unwrap();
    const description = `${schema.description} (default: ${schema.parse(undefined)})`;
    return [name, 'options' in inner ? optional(oneOf(description, inner.options)) : flag(description)];
  }),
) as { [Name in keyof Ruleset]: Option<Ruleset[Name] | undefined> };

export const gameStart = defineCommand({
  name: 'game start',
  description: 'Open a game in this channel, with the party in town',
  demand: 'game',
  secretOptions: true,
  options: {
    ...adventureOptions('One that comes with the bot, or random. The starter by default'),
    referee: optional(oneOf('Who referees. You, by default', ['me', 'bot'])),
    seed: optional(text('The same seed and commands give the same game')),
    ...rulesetOptions,
  },
  async run({ adventure, file, referee, seed, ...ruleset }, context) {
    requireFreeChannel(context);
    const refereed = referee !== 'bot';
    const master = seed ?? newSeed();
    const imported = await adventureFor(adventure, file, context, master);
    return {
      play: {
        type: 'start',
        adventure: imported.adventure,
        options: { seed: master, drawn: seed === undefined, refereed, ruleset },
      },
      reply: ({ play }) => (refereed ? withImportReport(welcome(play.setting), imported) : welcome()),
    };
  },
});
