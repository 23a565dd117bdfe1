import Fuse from 'fuse.js';
import { z } from 'zod';
import { type Catalogue, Shelf } from '../../rules/catalogue/catalogue.ts';
import { type Rules, rulesSchema } from '../../rules/catalogue/entry.ts';
import type { References, Step, Trait } from '../play.ts';
import { VOCABULARY } from './index.ts';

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
    aim: id(
      'aim',
      new Shelf(
        'aim',
        [...VOCABULARY.aims.keys()].map((name) => ({ id: name })),
      ),
    ),
    monster: id('monster', catalogue.monsters),
    spell: id('spell', catalogue.spells),
    item: id('item', catalogue.items),
    characterClass: id('class', catalogue.classes),
  };
  return references;
}

const checkers = new WeakMap<Catalogue, References>();

interface Problem {
  path: (string | number)[];
  message: string;
}

function problemsIn(written: unknown, as: 'traits' | 'steps', catalogue: Catalogue): Problem[] {
  const references = checkers.get(catalogue) ?? referencesFor(catalogue);
  checkers.set(catalogue, references);
  const issues = references[as].safeParse(written).error?.issues ?? [];
  return issues.map(({ path, message }) => ({ path: path.filter((key) => typeof key !== 'symbol'), message }));
}

/** Every fault in a `rules` block, however deep its steps nest. */
export function checkRules(rules: Rules, catalogue: Catalogue): Problem[] {
  return problemsIn(rules, 'traits', catalogue);
}

export function checkSteps(list: readonly Rules[], catalogue: Catalogue): Problem[] {
  return problemsIn(list, 'steps', catalogue);
}
