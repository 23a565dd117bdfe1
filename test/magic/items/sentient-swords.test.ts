import { expect, test } from 'vitest';
import { rollMagicItem } from '../../../src/rules/treasure/magic-items.ts';
import { catalogue } from '../../support/catalogue.ts';
import { TestGame } from '../../support/table.ts';

test('three swords in ten have one to four different powers, and other weapons none', () => {
  const stream = new TestGame().view().play.dice.stream('treasure');
  const rolled = (type: 'sword' | 'weapon') =>
    Array.from({ length: 2000 }, () => rollMagicItem(catalogue, stream, { type, depth: 4 })[0]?.powers ?? []).filter(
      (powers) => powers.length > 0,
    );
  const minds = rolled('sword');
  expect(minds.length / 2000).toBeCloseTo(0.3, 1);
  expect(new Set(minds.map(({ length }) => length))).toEqual(new Set([1, 2, 3, 4]));
  expect(minds.every((powers) => new Set(powers).size === powers.length)).toBe(true);
  expect(new Set(minds.flat()).size).toBe(catalogue.items.all.filter(({ kind }) => kind === 'sword-power').length);
  expect(rolled('weapon')).toEqual([]);
});
