import { lookUp, suggest } from '../src/codex/search.ts';
import { entryPage, listPage, nothingFound } from '../src/render/players/lookup.ts';
import type { Catalogue } from '../src/rules/catalogue/catalogue.ts';
import { isReferee } from '../src/table/sitting.ts';
import { defineCommand } from './kit/command.ts';
import type { Context } from './kit/context.ts';
import { flag, integer, optional, text } from './kit/options.ts';

/** An adventure's own entries are for its referee alone. */
function readable({ sitting, catalogue }: Context): Catalogue {
  return sitting && isReferee(sitting) ? sitting.play.catalogue : catalogue;
}

export const lookup = defineCommand({
  name: 'lookup',
  topic: 'See',
  description: 'Look up a monster, spell, item, class or table',
  options: {
    query: text('A name, or a question such as “cleric spells level 2” or “undead hd 3-5”', {
      suggest: (context, typed) => ({ ranked: suggest(readable(context), typed) }),
    }),
    page: optional(integer('Which page of a long answer', 1, 1000)),
    share: flag('Show the answer to everyone'),
  },
  run(asked, context) {
    const { query, page, share } = asked;
    const known = lookUp(readable(context), query);
    // A referee reveals a secret entry on purpose and by itself, never as one line of a list.
    const catalogue = share && known.length > 1 ? context.catalogue : readable(context);
    const found = catalogue === readable(context) ? known : lookUp(catalogue, query);
    const [first] = found;
    if (!first) return { show: nothingFound(query) };
    const secret = context.catalogue[first.kind].find(first.entry.id) !== first.entry;
    return {
      show: found.length > 1 ? listPage(catalogue, found, asked) : entryPage(catalogue, first, asked, secret),
      publicly: share,
      replacing: page !== undefined,
    };
  },
});
