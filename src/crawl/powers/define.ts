import { z } from 'zod';
import { type Entry, rulesSchema } from '../../rules/catalogue/entry.ts';
import type { Casting, Hooks, References, Step, Trait } from '../play.ts';

const TRUSTED: References = {
  steps: z.array(rulesSchema),
  traits: rulesSchema,
  monster: z.string(),
  spell: z.string(),
  item: z.string(),
};

type SchemaOf<Parameters> = (references: References) => z.ZodType<Parameters>;

/** Builds the schema on first use, so that start-up pays for none of them. */
function parser<Parameters>(schema: SchemaOf<Parameters>): (written: unknown) => Parameters {
  let built: z.ZodType<Parameters> | undefined;
  return (written) => {
    built ??= schema(TRUSTED);
    return built.parse(written);
  };
}

export interface ReadableTrait<Parameters> extends Trait {
  /** Its parameters in an entry that has it. */
  of(entry: Entry): Parameters | undefined;
}

/** A trait acts through its hooks. One without hooks is a fact about an entry, which rules read with `of`. */
export function defineTrait<Parameters>(
  name: string,
  schema: SchemaOf<Parameters>,
  hooks?: (parameters: Parameters) => Hooks,
): ReadableTrait<Parameters> {
  const parse = parser(schema);
  const found = new WeakMap<Entry, Parameters | undefined>();
  return {
    name,
    schema,
    bind: (written) => hooks?.(parse(written)) ?? {},
    of(entry) {
      if (!found.has(entry)) {
        const block = [entry, ...entry.abilities].find(({ rules }) => rules && name in rules);
        found.set(entry, block && parse(block.rules?.[name]));
      }
      return found.get(entry);
    },
  };
}

export function defineStep<Parameters>(
  name: string,
  schema: SchemaOf<Parameters>,
  run: (casting: Casting, parameters: Parameters) => void,
): Step {
  const parse = parser(schema);
  return { name, schema, run: (casting, written) => run(casting, parse(written)) };
}
