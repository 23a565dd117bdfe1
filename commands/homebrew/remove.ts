import { withDependants } from '../../src/codex/homebrew/dependants.ts';
import { KINDS } from '../../src/codex/kinds.ts';
import { choose } from '../../src/crawl/choose.ts';
import { labelOfBrew, listing, removed, stillNeeded } from '../../src/render/homebrew/shelves.ts';
import { type Brew, keyOf } from '../../src/table/homebrew.ts';
import { defineCommand } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { flag, text } from '../kit/options.ts';

function brewsIn({ catalogue, shipped }: Context): Brew[] {
  return KINDS.flatMap((kind) =>
    catalogue[kind].all
      .filter((entry) => shipped[kind].find(entry.id) !== entry)
      .map((entry) => ({ kind, entry }) as Brew),
  );
}

export const homebrewRemove = defineCommand({
  name: 'homebrew remove',
  description: 'Remove an entry that you added. A server manager can remove any',
  options: {
    entry: text('Which entry', {
      suggest: (context) => brewsIn(context).map((brew) => ({ label: labelOfBrew(brew) })),
    }),
    all: flag('Also remove the entries that use it'),
  },
  async run({ entry, all }, { workshop, shipped }) {
    const entries = await workshop.entries();
    if (entries.length === 0) return { show: listing(entries, 1) };
    const brews = entries.map(({ brew }) => brew);
    const choices = brews.map((value) => ({
      label: labelOfBrew(value),
      aliases: [value.entry.name, keyOf(value)],
      value,
    }));
    const brew = choose({ what: 'homebrew entry', option: 'entry' }, entry, choices);
    // Whatever used a stand-in has the shipped entry to fall back on.
    const going = shipped[brew.kind].find(brew.entry.id) ? [brew] : withDependants(brew, brews);
    const mayRemove = (one: Brew): boolean => entries.some((shelved) => shelved.brew === one && shelved.open);
    if (going.length > 1 && mayRemove(brew) && !(all && going.every(mayRemove)))
      return { show: stillNeeded(brew, going.slice(1), going.every(mayRemove)) };
    await workshop.remove(going);
    return { show: removed(going), replacing: true };
  },
});
