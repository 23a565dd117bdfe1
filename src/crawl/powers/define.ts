import { z } from 'zod';
import { type Entry, type Rules, rulesSchema } from '../../rules/catalogue/entry.ts';
import { remember } from '../../rules/remember.ts';
import type { Aim, Casting, Hooks, References, Step, Trait } from '../play.ts';

const TRUSTED: References = {
  steps: z.array(rulesSchema),
  traits: rulesSchema,
  aim: z.string(),
  monster: z.string(),
  spell: z.string(),
  item: z.string(),
  characterClass: z.string(),
};

type SchemaOf<Parameters> = (references: References) => z.ZodType<Parameters>;

/** Builds the schema on first use, so that start-up pays for none of them, and reads each block once. */
function parser<Parameters>(schema: SchemaOf<Parameters>): (written: unknown) => Parameters {
  let built: z.ZodType<Parameters> | undefined;
  const parsed = new WeakMap<object, Parameters>();
  return (written) => {
    built ??= schema(TRUSTED);
    if (typeof written !== 'object' || written === null) return built.parse(written);
    const parameters = parsed.get(written) ?? built.parse(written);
    parsed.set(written, parameters);
    return parameters;
  };
}

export interface ReadableTrait<Parameters> extends Trait {
  /** Its parameters in an entry that has it. */
  of(entry: Entry): Parameters | undefined;
  /** Its parameters in one block, such as an effect's `grants`. */
  in(rules: Rules | undefined): Parameters | undefined;
}

/** A trait acts through its hooks. One without hooks is a fact about an entry, which rules read with `of`. */
export function defineTrait<Parameters>(
  name: string,
  schema: SchemaOf<Parameters>,
  hooks?: (parameters: Parameters) => Hooks,
): ReadableTrait<Parameters> {
  const parse = parser(schema);
  const found = remember((entry: Entry): { parameters?: Parameters } => {
    const block = [entry, ...entry.abilities].find(({ rules }) => rules && name in rules);
    return { parameters: block && parse(block.rules?.[name]) };
  });
  return {
    word: 'trait',
    name,
    schema,
    in: (rules) => (rules && name in rules ? parse(rules[name]) : undefined),
    bind: (written) => hooks?.(parse(written)) ?? {},
    of: (entry) => found(entry).parameters,
  };
}

export function defineStep<Parameters>(
  name: string,
  schema: SchemaOf<Parameters>,
  run: (casting: Casting, parameters: Parameters) => void,
): Step {
  const parse = parser(schema);
  return { word: 'step', name, schema, run: (casting, written) => run(casting, parse(written)) };
}

export function defineAim(name: string, choices: Aim['choices']): Aim {
  return { word: 'aim', name, choices };
}

/** Lets content write one where it could write a list. */
export function oneOrMore<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.preprocess((written) => (Array.isArray(written) ? written : [written]), z.array(item));
}
