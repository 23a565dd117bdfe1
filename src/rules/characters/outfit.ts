import { addStack } from '../belongings.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import type { Item } from '../catalogue/item.ts';
import type { Character } from '../creature.ts';
import { roll } from '../dice/roll.ts';
import { sum } from '../sum.ts';
import { featuresOf } from './class-level.ts';
import { inTheWayOf, mayUse, slotOf } from './gear.ts';
import { startingKitTable } from './tables.ts';

function costOf(items: readonly Item[]): number {
  return sum(items, ({ cost = 0 }) => cost);
}

/** Its greatest damage, less a penalty for costing the shield or the first blow. */
function weaponMerit({ damage = '0', qualities }: Item): number {
  const drawbacks = qualities.filter((quality) => quality === 'two-handed' || quality === 'slow').length;
  return roll(damage, { die: (sides) => sides }) - 2 * drawbacks;
}

/** For a class with no pack to suit: the essentials, the best arms that the gold left covers, then the extras. */
function improvisePack(catalogue: Catalogue, character: Character, gold: number): Item[] {
  const pack: Item[] = [];
  const buyOneOf = (options: Item[]): void => {
    const item = options.find((option) => costOf([...pack, option]) <= gold);
    if (item) pack.push(item);
  };
  const features = featuresOf(catalogue, character);
  const buyKit = (priority: 'essential' | 'extra'): void => {
    for (const row of startingKitTable.rows(catalogue)) {
      const wanted = row.priority === priority && (row.for === 'Everyone' || features[row.for]);
      if (wanted) buyOneOf([catalogue.items.get(row.item)]);
    }
  };
  const shop = catalogue.items.all
    .filter(({ id, cost }) => cost !== undefined && mayUse(catalogue, character, { item: id, count: 1 }))
    .sort((a, b) => costOf([a]) - costOf([b]));

  buyKit('essential');
  const weapons = shop.filter(({ kind, qualities }) => kind === 'weapon' && qualities.includes('melee'));
  buyOneOf(weapons.sort((a, b) => weaponMerit(b) - weaponMerit(a)));
  buyOneOf(shop.filter(({ kind }) => kind === 'armour').sort((a, b) => (a.ac ?? 0) - (b.ac ?? 0)));
  buyOneOf(shop.filter(({ kind }) => kind === 'shield'));
  buyKit('extra');
  return pack;
}

/** A class's own pack, with whatever its author left out of the things that everyone needs. */
function withEssentials(catalogue: Catalogue, ids: readonly string[]): Item[] {
  const lacking = startingKitTable
    .rows(catalogue)
    .filter((row) => row.priority === 'essential' && row.for === 'Everyone' && !ids.includes(row.item));
  return [...ids, ...lacking.map(({ item }) => item)].map((id) => catalogue.items.get(id));
}

/** Replaces their belongings with the best pack that `gold` covers, ready to hand, and their purse with the change. */
export function outfit(catalogue: Catalogue, character: Character, gold: number): void {
  const { packs = [] } = featuresOf(catalogue, character);
  const pack =
    packs.map((ids) => withEssentials(catalogue, ids)).find((items) => costOf(items) <= gold) ??
    improvisePack(catalogue, character, gold);
  character.purse = Math.floor(gold - costOf(pack));
  character.items = [];
  for (const { id, bundle } of pack) addStack(character.items, { item: id, count: bundle });
  for (const stack of character.items) {
    const item = catalogue.items.get(stack.item);
    const toHand = slotOf(item) && item.kind !== 'gear' && mayUse(catalogue, character, stack);
    if (toHand && inTheWayOf(catalogue, character, stack).length === 0) stack.equipped = true;
  }
}
