import { outlineOf } from '../../../codex/adventure/outline.ts';
import { writeEntries } from '../../../codex/adventure-writer/entries.ts';
import { readDocument } from '../../../codex/document.ts';
import { readEntries } from '../../../codex/entries/index.ts';
import { FaultList, isError } from '../../../codex/fault.ts';
import type { Content } from '../../../rules/catalogue/catalogue.ts';
import type { Item } from '../../../rules/catalogue/item.ts';
import type { MonsterTemplate } from '../../../rules/catalogue/monster.ts';
import type { Table, TableCell } from '../../../rules/catalogue/table.ts';
import { toId } from '../../../rules/names.ts';
import type { Importing } from '../../format.ts';
import { asName } from '../../words.ts';
import type { AdventureSpec } from './document.ts';
import { itemOf, monsterOf } from './entries.ts';
import type { TableSpec } from './level-schema.ts';
import { fromId, Names } from './names.ts';
import { countOf } from './values.ts';

const cell = (text: string, ids: string[] = []): TableCell => ({ text, ids });

/** The entries that an adventure brings with it, and what each of its ids is called here. */
export class Bundle {
  readonly #monsters: Map<string, MonsterTemplate>;
  readonly #items: Map<string, Item>;
  readonly #tables: Table[] = [];
  readonly #itemNames: Names;
  readonly #tableNames: Names;

  constructor(
    { monsters, items }: AdventureSpec,
    private readonly importing: Importing,
  ) {
    const { catalogue, remarks } = importing;
    const namesFor = (kind: keyof Content): Names => new Names((id) => catalogue[kind].find(id) !== undefined);
    const monsterNames = namesFor('monsters');
    this.#itemNames = namesFor('items');
    this.#tableNames = namesFor('tables');
    this.#monsters = new Map(monsters.map((spec) => [spec.id, monsterOf(spec, monsterNames.take(spec))]));
    this.#items = new Map(items.map((spec) => [spec.id, itemOf(spec, this.#itemNames.take(spec))]));
    for (const { name, abilities } of this.#monsters.values()) {
      if (abilities.length > 0) remarks.leaveOut('Special abilities are kept as text, for you to rule on', name);
    }
  }

  monster(id: string): string | undefined {
    const monster = this.#monsters.get(id) ?? this.importing.catalogue.monsters.find(toId(id));
    if (!monster) this.importing.remarks.leaveOut('Monsters that are neither B/X’s nor bundled', fromId(id));
    return monster?.id;
  }

  /** An unknown item is made up, since a gate or a quest may turn on it. */
  item(id: string): Item {
    const known = this.#items.get(id) ?? this.importing.catalogue.items.find(toId(id));
    if (known) return known;
    const item = itemOf({ id }, this.#itemNames.take({ id }));
    this.#items.set(id, item);
    this.importing.remarks.guess('Items that are neither B/X’s nor bundled are plain gear', item.name);
    return item;
  }

  /** Adds a wandering table and gives its id. Rows that are alike and side by side become one. */
  table({ label, rows }: TableSpec): string | undefined {
    const outcomes = rows
      .toSorted((a, b) => a.roll - b.roll)
      .map((row) => this.#row(row))
      .filter((row) => row !== undefined);
    if (outcomes.length === 0) return undefined;
    const die = `d${outcomes.length}`;
    let from = 1;
    const merged = outcomes.flatMap((outcome, index) => {
      if (JSON.stringify(outcome) === JSON.stringify(outcomes[index + 1])) return [];
      const faces = from > index ? `${from}` : `${from}–${index + 1}`;
      from = index + 2;
      return [{ [die]: cell(faces), ...outcome }];
    });
    const columns = [die, 'Monster', 'Number', ...(outcomes.some(({ variant }) => variant) ? ['Variant'] : [])];
    const name = this.#tableNames.take({ id: 'wandering monsters', name: label });
    this.#tables.push({ id: toId(name), name, aliases: [], description: '', abilities: [], columns, rows: merged });
    return toId(name);
  }

  /** The entries go through Markdown, to be checked and completed exactly as an author's own would be. */
  content(): Partial<Content> {
    const drafts = { monsters: [...this.#monsters.values()], items: [...this.#items.values()], tables: this.#tables };
    const faults = new FaultList('');
    const document = readDocument(writeEntries(drafts) ?? '', faults);
    const { entries } = outlineOf(document, [], faults);
    const content = readEntries(entries, this.importing.catalogue);
    for (const { line, message } of faults.all.filter(isError)) {
      const entry = entries.findLast(({ section }) => section.line <= line);
      this.importing.faults.error(1, `${entry?.section.title ?? 'Its bundled entries'}: ${message}`);
    }
    return content;
  }

  #row({ entry, name, ...appearing }: TableSpec['rows'][number]): Record<string, TableCell> | undefined {
    const number = cell(countOf(appearing));
    if (!entry) this.importing.remarks.leaveOut('Wandering rows of an unknown kind', asName(name));
    if (entry?.kind !== 'monster') return entry && { monster: cell(`${fromId(entry.party_kind)} adventurers`), number };
    const ids = entry.monster_ids.flatMap((id) => this.monster(id) ?? []);
    const variant = ids.length === entry.monster_ids.length && entry.variant_dice;
    const monster = cell(ids.length > 1 ? ids.map(fromId).join(', ') : (asName(name) ?? fromId(ids.join())), ids);
    return ids.length > 0 ? { monster, number, ...(variant && { variant: cell(variant) }) } : undefined;
  }
}
