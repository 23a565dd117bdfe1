import Fuse from 'fuse.js';
import { z } from 'zod';
import type { Catalogue, Shelf } from '../rules/catalogue/catalogue.ts';
import { type Rules, rulesSchema } from '../rules/catalogue/entry.ts';
import type { References, Step, Trait, Vocabulary } from './play.ts';
import * as steps from './steps/index.ts';
import * as traits from './traits/index.ts';

function byName<Word extends { name: string }>(words: Record<string, Word>): Map<string, Word> {
  return new Map(Object.values(words).map((word) => [word.name, word]));
}

/** Everything that a `rules` block can say. */
export const VOCABULARY: Vocabulary = { traits: byName<Trait>(traits), steps: byName<Step>(steps) };

function unknown(kind: string, written: string, known: string[]): string {
  const [nearest] = new Fuse(known, { threshold: 0.4 }).search(written, { limit: 1 });
  return `unknown ${kind} “${written}”${nearest ? ` (did you mean “${nearest.item}”?)` : ''}`;
}

function referencesFor(catalogue: Catalogue): References {
  const block = (kind: string, words: ReadonlyMap<string, Trait | Step>): z.ZodType<Rules> => {
    const schemas = new Map<string, z.ZodType>();
    return rulesSchema.superRefine((rules, context) => {
      for (const [name, written] of Object.entries(rules)) {
        const schema = schemas.get(name) ?? words.get(name)?.schema(references);
        if (schema) schemas.set(name, schema);
        const issues = schema
          ? (schema.safeParse(written).error?.issues ?? [])
          : [{ path: [], message: unknown(kind, name, [...words.keys()]) }];
        for (const { path, message } of issues) context.addIssue({ code: 'custom', path: [name, ...path], message });
      }
    });
  };
  const id = (kind: string, shelf: Shelf<{ id: string }>): z.ZodType<string> =>
    z.string().superRefine((written, context) => {
      if (shelf.find(written)) return;
      const ids = shelf.all.map((entry) => entry.id);
      context.addIssue({ code: 'custom', message: unknown(kind, written, ids) });
    });
  const references: References = {
    traits: block('trait', VOCABULARY.traits),
    steps: z.array(block('step', VOCABULARY.steps)),
    monster: id('monster', catalogue.monsters),
    spell: id('spell', catalogue.spells),
    item: id('item', catalogue.items),
  };
  return references;
}

const checkers = new WeakMap<Catalogue, References>();

/** Every fault in a `rules` block, however deep its steps nest. */
export function checkRules(rules: Rules, catalogue: Catalogue): { path: (string | number)[]; message: string }[] {
  const references = checkers.get(catalogue) ?? referencesFor(catalogue);
  checkers.set(catalogue, references);
  const issues = references.traits.safeParse(rules).error?.issues ?? [];
  return issues.map(({ path, message }) => ({ path: path.filter((key) => typeof key !== 'symbol'), message }));
}
