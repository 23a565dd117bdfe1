import type { Stack } from '../belongings.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import type { Item } from '../catalogue/item.ts';
import { roll } from '../dice/roll.ts';
import { pick, type Stream } from '../dice/stream.ts';
import { type Tier, tablesAt } from '../tables/dungeon-levels.ts';
import {
  MAGIC_ITEM_TYPES,
  type MagicItemType,
  magicArmourTable,
  magicItemTable,
  magicItemTypesTable,
  tableOfType,
} from '../tables/magic-items.ts';
import { rollOf, rollRow } from '../tables/rolled.ts';
import { gemValuesTable, jewelleryValuesTable } from '../tables/treasure.ts';
import { rollStoredSpells } from './stored-spells.ts';
import { rollSwordPowers } from './sword-powers.ts';

export interface MagicItemRequest {
  /** One type, or the types to choose among; any when absent. */
  type?: MagicItemType | readonly MagicItemType[];
  depth: number;
}

function rollBase(catalogue: Catalogue, stream: Stream, { bases }: Item): string | undefined {
  if (bases.length <= 1) return bases[0];
  const suits = magicArmourTable.rows(catalogue);
  const anySuit = suits.every(({ armour }) => bases.includes(armour));
  return anySuit ? rollRow(stream, suits, rollOf).armour : pick(stream, bases);
}

/** A valuable that is neither gem nor jewellery is worth its cost. */
function rollValue(catalogue: Catalogue, stream: Stream, { id, cost = 0 }: Item): number {
  if (id === 'gem') return rollRow(stream, gemValuesTable.rows(catalogue), rollOf).gp;
  if (id === 'jewellery') return roll(pick(stream, jewelleryValuesTable.rows(catalogue)).gp, stream);
  return cost;
}

function rollStack(catalogue: Catalogue, stream: Stream, item: Item, tier: Tier, count?: number): Stack {
  const stack: Stack = { item: item.id, count: count ?? Math.max(1, roll(item.quantity ?? '1', stream)) };
  const base = rollBase(catalogue, stream, item);
  if (base) stack.base = base;
  if (item.charges) stack.charges = Math.max(0, roll(item.charges, stream));
  const spells = rollStoredSpells(catalogue, stream, item.id, tier);
  if (spells) stack.spells = spells;
  if (spells && item.kind !== 'scroll') stack.whenFull = [...spells];
  if (item.magic) stack.unidentified = true;
  if (item.kind === 'valuable') {
    stack.value = rollValue(catalogue, stream, item);
    stack.unscored = true;
  }
  return stack;
}

/**
 * An item as it is found or given, with whatever varies about it rolled once for the whole stack.
 * It comes from no particular depth, so a scroll may hold spells of any level.
 */
export function makeStack(catalogue: Catalogue, stream: Stream, itemId: string, count?: number): Stack {
  return rollStack(catalogue, stream, catalogue.items.get(itemId), 'expert', count);
}

/** The allowed types keep their odds against each other, as if the rest were rolled again. */
function rollType(catalogue: Catalogue, stream: Stream, allowed: readonly MagicItemType[], tier: Tier): MagicItemType {
  if (allowed[0] && allowed.length === 1) return allowed[0];
  const chances = magicItemTypesTable.rows(catalogue).flatMap(({ type, [tier]: span }) => {
    return span && allowed.includes(type) ? Array.from({ length: span.to - span.from + 1 }, () => type) : [];
  });
  return pick(stream, chances);
}

/** One roll on the magic item tables: a single stack, or two for armour that comes with a shield. */
export function rollMagicItem(catalogue: Catalogue, stream: Stream, request: MagicItemRequest): Stack[] {
  const tier = tablesAt(catalogue, request.depth)['magic-items'];
  const type = rollType(catalogue, stream, [request.type ?? MAGIC_ITEM_TYPES].flat(), tier);
  const {
    item: ids,
    number,
    charges,
  } = rollRow(stream, magicItemTable.rows(catalogue, tableOfType(type)), (row) => row[tier]);
  return ids.map((id) => {
    const item = { ...catalogue.items.get(id), ...(number && { quantity: number }), ...(charges && { charges }) };
    const stack = rollStack(catalogue, stream, item, tier);
    const powers = type === 'sword' ? rollSwordPowers(catalogue, stream) : [];
    return powers.length > 0 ? { ...stack, powers } : stack;
  });
}
