import { describe, expect, it } from 'vitest';
import { readTreasure } from '../../../src/codex/entries/stats.ts';
import { COPPER_VALUE, goldValue, type Hoard } from '../../../src/rules/belongings.ts';
import { freshStream } from '../../../src/rules/dice/stream.ts';
import { extremes } from '../../../src/rules/tables/rolled.ts';
import { type Find, tableOfLetter, treasureTypeTable } from '../../../src/rules/tables/treasure.ts';
import { rollTreasureType, rollUnguarded } from '../../../src/rules/treasure/hoards.ts';
import { rollCarriedTreasure, rollLairTreasure } from '../../../src/rules/treasure/monster-treasure.ts';
import { catalogue } from '../../support/catalogue.ts';
import { highest, loadedDice, lowest } from '../../support/loaded-dice.ts';

/** The averages that B/X prints, in gold pieces. */
const PRINTED = {
  A: 18_000,
  B: 2000,
  C: 1000,
  D: 3900,
  E: 2300,
  F: 7700,
  G: 23_000,
  H: 60_000,
  I: 11_000,
  J: 25,
  K: 180,
  L: 240,
  M: 50_000,
  N: 0,
  O: 0,
  P: 0.1,
  Q: 1,
  R: 3,
  S: 5,
  T: 17,
  U: 160,
  V: 330,
};

/** These five are so small that rounding the printed figure loses more than 2%. Each is worked from its dice. */
const ROUNDED_DOWN: Record<string, number> = {
  J: 0.25 * 2.5 * 10 + 0.1 * 2 * 100,
  P: 13.5 / 100,
  Q: 10.5 / 10,
  R: 7 / 2,
  T: 3.5 * 5,
};

const MEAN_GEM = (4 * 10 + 5 * 50 + 6 * 100 + 4 * 500 + 1000) / 20;
const MEAN_JEWEL = 10.5 * 100;

function meanValue(find: Find): number {
  if ('coin' in find) return COPPER_VALUE[find.coin] / COPPER_VALUE.gp;
  if ('magic' in find) return 0;
  return find.item === 'gem' ? MEAN_GEM : MEAN_JEWEL;
}

/** Only magic, which is worth nothing here, comes on a “plus” line. */
function expectation(letter: string): number {
  return treasureTypeTable.rows(catalogue, tableOfLetter(letter)).reduce((sum, { chance, amount, treasure }) => {
    const { from, to } = extremes(amount);
    return chance === 'plus' ? sum : sum + (chance / 100) * ((from + to) / 2) * meanValue(treasure);
  }, 0);
}

function worth({ coins, items }: Hoard): number {
  return items.reduce((sum, { value = 0, count }) => sum + value * count, goldValue(coins));
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

describe.each(Object.entries(PRINTED))('type %s, printed as %d gp', (letter, printed) => {
  it('has that expectation to within 2%, unless the printed figure is rounded down', () => {
    const exact = ROUNDED_DOWN[letter];
    if (exact) expect(expectation(letter)).toBeCloseTo(exact, 6);
    else expect(Math.abs(expectation(letter) - printed)).toBeLessThanOrEqual(0.02 * printed);
  });

  it('averages its expectation over 2,000 hoards, within four standard errors', () => {
    const stream = freshStream('treasure', letter);
    const values = Array.from({ length: 2000 }, () => worth(rollTreasureType(catalogue, stream, letter, 4)));
    const average = mean(values);
    const error = Math.sqrt(mean(values.map((value) => (value - average) ** 2)) / values.length);
    expect(Math.abs(average - expectation(letter))).toBeLessThanOrEqual(4 * error);
  });
});

describe('a hoard', () => {
  it('has a line whose chance is met exactly, and rolls no amount for one that is missed', () => {
    const dice = loadedDice(25, 3, 11);
    expect(rollTreasureType(catalogue, dice, 'J', 1)).toEqual({ coins: { cp: 3000 }, items: [] });
    expect(dice.rolled).toEqual([100, 4, 100]);
  });

  it('values each gem by itself, and stacks those alike', () => {
    expect(rollTreasureType(catalogue, loadedDice(50, 3, 4, 20, 1), 'l', 1).items).toEqual([
      { item: 'gem', count: 2, value: 10, unscored: true },
      { item: 'gem', count: 1, value: 1000, unscored: true },
    ]);
  });

  it('brings type F’s potion and scroll with its three items, none of them a weapon or sword', () => {
    const stream = freshStream('treasure', 'plus');
    const finds = Array.from({ length: 500 }, () => rollTreasureType(catalogue, stream, 'F', 5).items)
      .map((stacks) => stacks.map(({ item }) => catalogue.items.get(item)).filter(({ kind }) => kind !== 'valuable'))
      .filter((items) => items.length > 0);
    expect(finds.length).toBeGreaterThan(100);
    for (const kinds of finds.map((items) => items.map(({ kind }) => kind))) {
      expect(kinds.length).toBeGreaterThanOrEqual(5);
      expect(kinds.slice(-2).join()).toMatch(/^potion,(scroll|map)$/);
      expect(kinds.join()).not.toMatch(/weapon|ammunition/);
    }
  });

  it.each([
    [1, { sp: 600 }],
    [3, { sp: 1200 }],
    [4, { sp: 6000, gp: 1200 }],
    [7, { sp: 12_000, gp: 3000 }],
    [12, { sp: 30_000, gp: 6000 }],
  ])('lies unguarded on level %i with its certain coins', (depth, coins) => {
    expect(rollUnguarded(catalogue, highest, depth)).toEqual({ coins, items: [] });
  });
});

// On the lowest dice every chance comes up, and each amount is its least.
describe('a monster’s treasure', () => {
  it.each([
    ['None', {}, {}],
    ['J', { cp: 1000, sp: 1000 }, {}],
    ['R + S', {}, { ep: 4 * 2, gp: 4 * 2 }],
    ['P (J)', { cp: 1000, sp: 1000 }, { cp: 4 * 3 }],
    ['U (S)', { gp: 2 }, { cp: 1, sp: 1, gp: 1 }],
    ['V × 3', {}, { sp: 3, ep: 3, gp: 3, pp: 3 }],
    ['K + 5000 gp', { sp: 1000, ep: 1000, gp: 5000 }, {}],
  ])('divides %s between the lair and four creatures', (printed, lair, carried) => {
    const ref = readTreasure(printed);
    expect(rollLairTreasure(catalogue, lowest, ref, 1).coins).toEqual(lair);
    expect(rollCarriedTreasure(catalogue, lowest, ref, 4, 1).coins).toEqual(carried);
  });

  it('multiplies the lair’s letters, but not its flat gold', () => {
    const ref = { ...readTreasure('J'), multiplier: 2, extraGp: 100 };
    expect(rollLairTreasure(catalogue, lowest, ref, 1).coins).toEqual({ cp: 2000, sp: 2000, gp: 100 });
  });

  it('leaves nothing carried when there is nobody to carry it', () => {
    expect(rollCarriedTreasure(catalogue, lowest, readTreasure('V'), 0, 1)).toEqual({ coins: {}, items: [] });
  });
});
