import type { Stack } from '../belongings.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import type { ItemKind } from '../catalogue/item.ts';
import type { Creature } from '../creature.ts';

const ARMS: readonly ItemKind[] = ['weapon', 'ammunition', 'armour', 'shield'];

/**
 * Everyday arms that the party comes by in a dungeon are unidentified versions of themselves,
 * so that whatever is done with a magic one that passes for plain is done with them too.
 */
export function untried(catalogue: Catalogue, stack: Stack): Stack {
  const { id, kind, magic, cost } = catalogue.items.get(stack.item);
  return !magic && cost !== undefined && ARMS.includes(kind) ? { ...stack, base: id, unidentified: true } : stack;
}

/** What a stranger carries may end up as spoils. */
export function asStranger(catalogue: Catalogue, creature: Creature): Creature {
  if (creature.kind === 'character') creature.items = creature.items.map((stack) => untried(catalogue, stack));
  return creature;
}
