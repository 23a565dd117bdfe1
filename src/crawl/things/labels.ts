import { COINS, type Coin, type Hoard, type Stack } from '../../rules/belongings.ts';
import type { Catalogue } from '../../rules/catalogue/catalogue.ts';
import { type Choice, numbered } from '../choose.ts';
import { takenFor, thingOf } from './thing.ts';

/** Stacks as things to choose from, by the names that players know. */
export function stackChoices(catalogue: Catalogue, stacks: readonly Stack[]): Choice<Stack>[] {
  return numbered(
    stacks.map((stack) => {
      const { name, plural, value } = thingOf(catalogue, stack);
      const id = takenFor(catalogue, stack);
      const known = id ? [id, ...catalogue.items.get(id).aliases] : [];
      return { label: value ? `${name} (${value} gp)` : name, aliases: [name, plural, ...known], value: stack };
    }),
  );
}

export const METALS: Record<Coin, string> = { pp: 'platinum', gp: 'gold', ep: 'electrum', sp: 'silver', cp: 'copper' };

export interface Selection {
  stacks: readonly Stack[];
  coins: readonly Coin[];
}

/** Each stack of a hoard, each kind of coin in it, and its coins as a whole. */
export function hoardChoices(catalogue: Catalogue, hoard: Hoard): Choice<Selection>[] {
  const coins = COINS.filter((coin) => hoard.coins[coin]);
  return [
    ...stackChoices(catalogue, hoard.items).map((choice) => ({
      ...choice,
      value: { stacks: [choice.value], coins: [] },
    })),
    ...(coins.length > 0 ? [{ label: 'coins', aliases: ['money'], value: { stacks: [], coins } }] : []),
    ...coins.map((coin) => ({
      label: `${METALS[coin]} pieces`,
      aliases: [coin, METALS[coin]],
      value: { stacks: [], coins: [coin] },
    })),
  ];
}
