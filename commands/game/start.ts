import { choose } from '../../src/crawl/choose.ts';
import type { Adventure } from '../../src/crawl/dungeon/adventure.ts';
import { loadShippedAdventure, shippedAdventures } from '../../src/importers/shipped.ts';
import { InputError } from '../../src/input-error.ts';
import { welcome } from '../../src/render/referee-notes.ts';
import { type Ruleset, rulesetSchema } from '../../src/rules/ruleset.ts';
import { defineCommand } from '../kit/command.ts';
import type { Context, Upload } from '../kit/context.ts';
import { newSeed, requireFreeChannel, STARTER } from '../kit/new-game.ts';
import { flag, type Option, oneOf, optional, text, upload } from '../kit/options.ts';

const adventures = shippedAdventures().map(({ id, title }) => ({ label: title, aliases: [id], value: id }));

const rulesetOptions = Object.fromEntries(
  Object.entries(rulesetSchema.shape).map(([name, schema]): [string, Option<unknown>] => {
    const inner = schema.unwrap();
    const description = `${schema.description} (default: ${schema.parse(undefined)})`;
    return [name, 'options' in inner ? optional(oneOf(description, inner.options)) : flag(description)];
  }),
) as { [Name in keyof Ruleset]: Option<Ruleset[Name] | undefined> };

function adventureFor(typed: string | undefined, file: Upload | undefined, context: Context): Promise<Adventure> {
  if (typed && file) throw new InputError('Give either an adventure or a file, not both.');
  if (file) return context.readAdventure(file);
  return loadShippedAdventure(
    choose({ what: 'adventure', option: 'adventure' }, typed ?? STARTER, adventures),
    context.catalogue,
  );
}

export const gameStart = defineCommand({
  name: 'game start',
  description: 'Open a game in this channel, with the party in town',
  secretOptions: true,
  options: {
    adventure: optional(text('One that comes with the bot. The starter by default', { suggest: () => adventures })),
    file: optional(upload('A Markdown adventure or a Watabou export')),
    referee: optional(oneOf('Who referees. You, by default', ['me', 'bot'])),
    seed: optional(text('The same seed and commands give the same game')),
    ...rulesetOptions,
  },
  async run({ adventure, file, referee, seed = newSeed(), ...ruleset }, context) {
    requireFreeChannel(context);
    const refereed = referee !== 'bot';
    return {
      start: await adventureFor(adventure, file, context),
      options: { seed, refereed, ruleset },
      reply: ({ play }) => welcome(refereed ? play.setting : undefined),
    };
  },
});
