import type { z } from 'zod';
import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import type { Ability, Entry, Rules } from '../../rules/catalogue/entry.ts';
import { rulesSchema } from '../../rules/catalogue/entry.ts';
import { type Block, blocksOf, type Field, flatten, markdownOf, type RulesBlock, type Section } from '../document.ts';
import { didYouMean, type FaultList, problemAt } from '../fault.ts';
import type { Kind } from '../kinds.ts';
import { idOf, plain, ValueError } from './values.ts';

/** Where one entry is written: a whole file, or a section of an adventure. */
export interface Source {
  kind: Kind;
  id: string;
  section: Section;
  faults: FaultList;
}

/** What a reader may consult about other entries. */
export interface Context {
  /** Holds at least the tables, from which a monster's missing figures are derived. */
  catalogue: Catalogue;
  /** The id of the item with this name or id. */
  itemId(name: string): string | undefined;
}

export interface FieldSpec<Value> {
  /** The usual label first. */
  labels: readonly [string, ...string[]];
  example: string;
  read(text: string, field: Field): Value;
}

export function field<Value>(
  labels: FieldSpec<Value>['labels'],
  example: string,
  read: FieldSpec<Value>['read'],
): FieldSpec<Value> {
  return { labels, example, read };
}

type Specs = Record<string, FieldSpec<unknown>>;
type Values<Given extends Specs> = { [Key in keyof Given]?: ReturnType<Given[Key]['read']> };

export const LONGEST_VALUE = 1000;

export const NAMING_FIELDS = {
  aliases: field(['Also called'], 'Giant rat; Dire rat', (_, { text }) =>
    text.split(';').flatMap((alias) => alias.trim() || []),
  ),
  plural: field(['Plural'], 'Wolves', (_, { text }) => text),
};

/** One entry being read: the parts that every kind has, and what must be checked once all entries are known. */
export class Reading {
  /** Ids of other entries that this one needs. With no `kind`, any will do. */
  readonly references: { id: string; kind?: Kind; line: number }[] = [];
  /** Blocks written in the vocabulary of steps and traits. */
  readonly blocks: { rules: Rules; lineOf: RulesBlock['lineOf'] }[] = [];
  readonly section: Section;
  readonly faults: FaultList;

  constructor(
    readonly source: Source,
    readonly context: Context,
  ) {
    this.section = source.section;
    this.faults = source.faults;
  }

  /** Reads the bold-labelled fields. One that is unknown, repeated, unreadable or required and absent is a fault. */
  fields<Given extends Specs>(
    specs: Given,
    required: (keyof Given)[] = [],
    written = blocksOf(this.section, 'field'),
  ): Values<Given> {
    const values: Record<string, unknown> = {};
    const seen = new Set<keyof Given>();
    for (const one of written) {
      const [key, spec] = specFor(one, specs) ?? [];
      if (!key || !spec) {
        const labels = Object.values(specs).map(({ labels }) => labels[0]);
        const suggestion = didYouMean(one.label, labels) ?? `The fields are: ${labels.join(', ')}.`;
        this.faults.error(one.line, `Unknown field “${one.label}”.`, suggestion);
      } else if (seen.has(key)) {
        this.faults.error(one.line, `${spec.labels[0]} is given twice.`, 'Remove one of them.');
      } else {
        seen.add(key);
        values[key] = this.value(spec.labels[0], spec.example, one, (text) => spec.read(text, one));
      }
    }
    for (const [key, { labels, example }] of Object.entries(specs)) {
      if (!required.includes(key) || seen.has(key)) continue;
      const suggestion = `Add a line such as “- **${labels[0]}:** ${example}”.`;
      this.faults.error(this.section.line, `${this.section.title} has no ${labels[0]} field.`, suggestion);
    }
    return values as Values<Given>;
  }

  value<Value>(
    label: string,
    example: string,
    { text, line }: { text: string; line: number },
    read: (text: string) => Value,
  ): Value | undefined {
    try {
      if (text.length > LONGEST_VALUE) throw new ValueError(`It is over ${LONGEST_VALUE} characters long.`);
      return read(plain(text));
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      const message = `Cannot read ${label} “${text.slice(0, 100)}”. ${error.message}`.trim();
      this.faults.error(line, message, error.suggestion ?? `Write it like “${example}”.`);
      return undefined;
    }
  }

  /** What every entry has. `used` are the blocks that the reader has taken for itself. */
  entry(
    aliases: string[] = [],
    used: readonly Block[] = blocksOf(this.section, 'field'),
    rulesOf = this.#rules,
  ): Entry {
    const taken = new Set(used);
    const [top, ...abilities] = flatten(this.section).map((section): Ability => {
      const rules = rulesOf(blocksOf(section, 'rules'));
      const text = markdownOf(section.blocks.filter((block) => block.type !== 'rules' && !taken.has(block)));
      return { name: section.title, text, ...(rules && { rules }) };
    });
    return {
      id: this.source.id,
      name: this.section.title,
      aliases,
      description: top?.text ?? '',
      ...(top?.rules && { rules: top.rules }),
      abilities: abilities.filter(({ text, rules }) => text || rules),
    };
  }

  /** Reports what a schema refuses, each issue at its own line. */
  parse<Value>(schema: z.ZodType<Value>, value: unknown, lineOf: RulesBlock['lineOf']): Value | undefined {
    const { data, error } = schema.safeParse(value);
    for (const { path, message } of error?.issues ?? []) this.faults.error(lineOf(path), problemAt(path, message));
    return data;
  }

  readonly #rules = (blocks: RulesBlock[]): Rules | undefined => {
    let merged: Rules | undefined;
    for (const { value, line, lineOf } of blocks) {
      const rules = rulesSchema.safeParse(value).data;
      const repeated = Object.keys(rules ?? {}).find((key) => merged && Object.hasOwn(merged, key));
      if (!rules) {
        this.faults.error(line, 'A rules block holds names with values.', 'Write lines such as “flavour: true”.');
      } else if (repeated) {
        this.faults.error(lineOf([repeated]), `“${repeated}” is given twice under one heading.`);
      } else {
        this.blocks.push({ rules, lineOf });
        merged = { ...merged, ...rules };
      }
    }
    return merged;
  };
}

export function specFor({ label }: Field, specs: Specs): [string, FieldSpec<unknown>] | undefined {
  const id = idOf(label);
  return Object.entries(specs).find(([, { labels }]) => labels.some((known) => labelId(known) === id));
}

const labelIds = new Map<string, string>();

function labelId(label: string): string {
  const id = labelIds.get(label) ?? idOf(label);
  labelIds.set(label, id);
  return id;
}
