import { z } from 'zod';
import { characterClassSchema } from './character-class.ts';
import { itemSchema } from './item.ts';
import { monsterTemplateSchema } from './monster.ts';
import { spellSchema } from './spell.ts';
import { tableSchema } from './table.ts';

/** Entries as plain lists: what a folder of Markdown compiles to, and what an adventure bundles. */
export const contentSchema = z.object({
  monsters: z.array(monsterTemplateSchema),
  spells: z.array(spellSchema),
  items: z.array(itemSchema),
  classes: z.array(characterClassSchema),
  tables: z.array(tableSchema),
});
export type Content = z.infer<typeof contentSchema>;

/** The entries of one kind, by id. */
export class Shelf<T extends { id: string }> {
  readonly #byId: ReadonlyMap<string, T>;
  readonly all: readonly T[];

  constructor(
    private readonly kind: string,
    entries: readonly T[],
  ) {
    this.#byId = new Map(entries.map((entry) => [entry.id, entry]));
    this.all = [...this.#byId.values()];
  }

  find(id: string): T | undefined {
    return this.#byId.get(id);
  }

  /** For ids that have been checked already. */
  get(id: string): T {
    const entry = this.#byId.get(id);
    if (!entry) throw new Error(`The catalogue has no ${this.kind} “${id}”.`);
    return entry;
  }

  with(entries: readonly T[] = []): Shelf<T> {
    return entries.length > 0 ? new Shelf(this.kind, [...this.all, ...entries]) : this;
  }
}

export type Catalogue = { readonly [Kind in keyof Content]: Shelf<Content[Kind][number]> };

const EMPTY: Catalogue = {
  monsters: new Shelf('monster', []),
  spells: new Shelf('spell', []),
  items: new Shelf('item', []),
  classes: new Shelf('class', []),
  tables: new Shelf('table', []),
};

/** A catalogue of `content`, on top of `base` when that is given. An entry replaces one beneath it with its id. */
export function catalogueOf(content: Partial<Content>, base: Catalogue = EMPTY): Catalogue {
  return {
    monsters: base.monsters.with(content.monsters),
    spells: base.spells.with(content.spells),
    items: base.items.with(content.items),
    classes: base.classes.with(content.classes),
    tables: base.tables.with(content.tables),
  };
}
