import { z } from 'zod';
import type { RulesBlock } from '../document.ts';
import { didYouMean, type FaultList, problemAt } from '../fault.ts';

/** A value in a `rules` block that knows where it stands, so that each part can be read and faulted by itself. */
export class Written {
  constructor(
    readonly value: unknown,
    private readonly block: RulesBlock,
    private readonly faults: FaultList,
    private readonly path: readonly PropertyKey[] = [],
  ) {}

  get line(): number {
    return this.block.lineOf(this.path);
  }

  error(message: string, suggestion?: string): undefined {
    this.faults.error(this.line, message, suggestion);
    return undefined;
  }

  parse<Value>(schema: z.ZodType<Value>): Value | undefined {
    const { data, error } = schema.safeParse(this.value, {
      error: ({ input }) => (input === undefined ? 'this is missing' : undefined),
    });
    for (const issue of error?.issues ?? []) {
      const path = [...this.path, ...issue.path];
      const place = issue.code === 'unrecognized_keys' ? [...path, ...issue.keys.slice(0, 1)] : path;
      const names = path.filter((key) => typeof key === 'string');
      this.faults.error(this.block.lineOf(place), problemAt(names, issue.message));
    }
    return data;
  }

  /** The names in a mapping, each with its value. */
  entries(): [string, Written][] {
    const mapping = this.parse(z.record(z.string(), z.unknown(), 'Write names with values, as in “name: value”'));
    return Object.entries(mapping ?? {}).map(([name, value]) => [name, this.#inner(name, value)]);
  }

  /** The same, where a bare word stands for a name with no value. */
  words(): [string, Written][] {
    return typeof this.value === 'string'
      ? [[this.value, new Written(true, this.block, this.faults, this.path)]]
      : this.entries();
  }

  /** The members of a list. Anything else is a list of one. */
  items(): Written[] {
    return Array.isArray(this.value) ? this.value.map((value, index) => this.#inner(index, value)) : [this];
  }

  #inner(key: PropertyKey, value: unknown): Written {
    return new Written(value, this.block, this.faults, [...this.path, key]);
  }
}

/** The rules under one heading, by name, from however many blocks. */
export function rulesIn<Name extends string>(
  blocks: readonly RulesBlock[],
  names: readonly Name[],
  faults: FaultList,
): Partial<Record<Name, Written>> {
  const rules: Partial<Record<Name, Written>> = {};
  for (const [typed, written] of blocks.flatMap((block) => new Written(block.value, block, faults).entries())) {
    const name = names.find((known) => known.toLowerCase() === typed.toLowerCase());
    if (!name) written.error(`There is no rule “${typed}” here.`, suggest(typed, names));
    else if (rules[name]) written.error(`“${name}” is given twice under one heading.`, 'Join the two.');
    else rules[name] = written;
  }
  return rules;
}

/** A mapping with these names and no others. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const names = Object.keys(shape);
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => `There is no “${key}” here. ${suggest(key, names)}`).join(' ')
        : `Write names with values, from: ${names.join(', ')}`,
  });
}

export function suggest(typed: string, names: readonly string[]): string {
  return didYouMean(typed, names) ?? `Use one of: ${names.join(', ')}.`;
}
