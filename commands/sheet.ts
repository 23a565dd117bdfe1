import { choose } from '../src/crawl/choose.ts';
import { characters, creatureChoices } from '../src/crawl/party.ts';
import { Refusal } from '../src/crawl/refusal.ts';
import { characterSheet } from '../src/crawl/views/sheet-view.ts';
import { sheet as sheetOf } from '../src/render/players/sheet.ts';
import { characterOf } from '../src/table/sitting.ts';
import { defineCommand } from './kit/command.ts';
import { seated } from './kit/context.ts';
import { nameOf, optional } from './kit/options.ts';

export const sheet = defineCommand({
  name: 'sheet',
  topic: 'See',
  description: "See your character's sheet, or a companion's",
  options: {
    character: optional(nameOf('Whose. Your own by default', ({ play }) => creatureChoices(characters(play)))),
  },
  run({ character: typed }, context) {
    const sitting = seated(context);
    const party = characters(sitting.play);
    if (party.length === 0) throw new Refusal({ code: 'no-party' });
    const own = typed === undefined ? characterOf(sitting) : undefined;
    const shown = own ?? choose({ what: 'character', option: 'character' }, typed, creatureChoices(party));
    const others = party.filter((other) => other !== shown).map(({ name }) => name);
    return { show: sheetOf(characterSheet(sitting.play, shown), others) };
  },
});
