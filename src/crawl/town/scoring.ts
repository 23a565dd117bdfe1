import { COPPER_VALUE, type Coins, goldValue } from '../../rules/belongings.ts';
import { characters } from '../party.ts';
import type { Play } from '../play.ts';
import type { Heap } from '../state/town.ts';

// Treasure scores once. A gem carries a mark until it has. A coin cannot, so either it scores as it leaves the loot
// for a purse, or, when experience is immediate, a ledger follows it from floor to pack and back.

export function copperValue(coins: Coins): number {
  return Math.round(goldValue(coins) * COPPER_VALUE.gp);
}

export function wholeGold(copper: number): number {
  return Math.floor(copper / COPPER_VALUE.gp);
}

/** Strikes the mark off the gems and jewellery that the party carries, and gives the worth of those that had it. */
export function scoreValuables(play: Play): number {
  let gold = 0;
  for (const { items } of characters(play)) {
    for (const stack of items) {
      if (!stack.unscored) continue;
      stack.unscored = undefined;
      if (!play.catalogue.items.get(stack.item).magic) gold += (stack.value ?? 0) * stack.count;
    }
  }
  return Math.floor(gold);
}

function copperOnFloors({ game }: Play): Map<string, number> {
  const floors = new Map<string, number>();
  for (const [level, { places }] of Object.entries(game.explored)) {
    for (const [place, { floor }] of Object.entries(places)) {
      if (floor) floors.set(`${place} ${level}`, copperValue(floor.coins));
    }
  }
  return floors;
}

/** The gold value of the coins picked up since the last call, less any that the party had put down itself. */
export function scoreNewCoins(play: Play): number {
  const { town } = play.game;
  const before = town.coins ?? { carried: 0, heaps: {} };
  const carried = characters(play).reduce((sum, { loot }) => sum + copperValue(loot), 0);
  let gained = Math.max(0, carried - before.carried);
  let lost = Math.max(0, before.carried - carried);
  const heaps: Record<string, Heap> = {};
  for (const [key, copper] of copperOnFloors(play)) {
    const heap = before.heaps[key] ?? { copper: 0, scored: 0 };
    const dropped = Math.min(lost, Math.max(0, copper - heap.copper));
    const retaken = Math.min(gained, heap.scored, Math.max(0, heap.copper - copper));
    lost -= dropped;
    gained -= retaken;
    if (copper > 0) heaps[key] = { copper, scored: Math.min(copper, heap.scored + dropped - retaken) };
  }
  town.coins = { carried, heaps };
  return wholeGold(gained);
}
