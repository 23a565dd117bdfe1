import { z } from 'zod';

export const COINS = ['pp', 'gp', 'ep', 'sp', 'cp'] as const;
export type Coin = (typeof COINS)[number];
export const coinsSchema = z.partialRecord(z.enum(COINS), z.int().min(0));
export type Coins = z.infer<typeof coinsSchema>;

export const COPPER_VALUE: Record<Coin, number> = { pp: 500, gp: 100, ep: 50, sp: 10, cp: 1 };

/** A stack of one item, in a pack or on the floor. */
export const stackSchema = z.object({
  item: z.string(),
  count: z.int().positive(),
  equipped: z.literal(true).optional(),
  /** The ordinary item that this magic one is a version of. Plain arms that are unidentified name themselves. */
  base: z.string().optional(),
  /** A magic item that nobody has used yet, or found arms that might be one. */
  unidentified: z.literal(true).optional(),
  charges: z.int().min(0).optional(),
  /** The spells on a scroll. */
  spells: z.array(z.string()).optional(),
  /** The spells in a ring that can be filled again, when it is full. */
  whenFull: z.array(z.string()).optional(),
  /** A sentient sword's powers, by the ids of their entries. */
  powers: z.array(z.string()).optional(),
  /** A curse keeps it on its owner. */
  stuck: z.literal(true).optional(),
  /** The item that it really is, and whose traits it has, while the party takes it for `item`. */
  truly: z.string().optional(),
  /** What one gem or piece of jewellery is worth, in gold pieces. */
  value: z.number().optional(),
  /** Found treasure that has not earned its experience yet. */
  unscored: z.literal(true).optional(),
});
export type Stack = z.infer<typeof stackSchema>;

export const hoardSchema = z.object({ coins: coinsSchema, items: z.array(stackSchema) });
export type Hoard = z.infer<typeof hoardSchema>;

export function emptyHoard(): Hoard {
  return { coins: {}, items: [] };
}

export function isEmpty(hoard: Hoard): boolean {
  return hoard.items.length === 0 && coinCount(hoard.coins) === 0;
}

export function coinCount(coins: Coins): number {
  let count = 0;
  for (const coin in coins) count += coins[coin as Coin] ?? 0;
  return count;
}

export function goldValue(coins: Coins): number {
  return COINS.reduce((sum, coin) => sum + (coins[coin] ?? 0) * COPPER_VALUE[coin], 0) / COPPER_VALUE.gp;
}

/** Adds coins, or with a negative count takes them away. */
export function addCoins(coins: Coins, coin: Coin, count: number): void {
  const total = (coins[coin] ?? 0) + count;
  if (total > 0) coins[coin] = total;
  else delete coins[coin];
}

/** Items with a history of their own never merge, or merging would tell two unknown potions apart. */
function merges(a: Stack, b: Stack): boolean {
  const plain = (stack: Stack): boolean =>
    stack.charges === undefined && !(stack.unidentified || stack.spells || stack.powers || stack.stuck || stack.truly);
  return (
    a.item === b.item && a.base === b.base && a.value === b.value && a.unscored === b.unscored && plain(a) && plain(b)
  );
}

export function addStack(stacks: Stack[], stack: Stack): void {
  const same = stacks.find((other) => merges(other, stack));
  if (same) same.count += stack.count;
  else stacks.push(stack);
}

/** Takes some or all of a stack out of the list, and gives back what was taken, unequipped. */
export function removeStack(stacks: Stack[], stack: Stack, count: number = stack.count): Stack {
  const { equipped: _, stuck: _stuck, ...taken } = stack;
  taken.count = Math.min(count, stack.count);
  stack.count -= taken.count;
  if (stack.count === 0) stacks.splice(stacks.indexOf(stack), 1);
  return taken;
}

export function addHoard(into: Hoard, from: Hoard): void {
  for (const coin of COINS) addCoins(into.coins, coin, from.coins[coin] ?? 0);
  for (const stack of from.items) addStack(into.items, { ...stack });
}
