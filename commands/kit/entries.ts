import { lookUp, suggest } from '../../src/codex/search.ts';
import type { Content } from '../../src/rules/catalogue/catalogue.ts';
import { type Context, seated } from './context.ts';
import type { Suggestions } from './options.ts';

/** For the referee: entries of one kind, the adventure's own among them, with typos forgiven. */
export function entriesOf(kind: keyof Content, context: Context, typed: string): Suggestions {
  const { catalogue } = seated(context).play;
  return {
    ranked: suggest(catalogue, typed, [kind]).map(({ name, value }) => ({
      name,
      value: lookUp(catalogue, value)[0]?.entry.id ?? name,
    })),
  };
}
