import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DiceError, diceSchema, parseDice } from '../../src/rules/dice/notation.ts';
import { evaluate, roll, type Working } from '../../src/rules/dice/roll.ts';
import { freshStream } from '../../src/rules/dice/stream.ts';
import { highest, loadedDice, lowest } from '../support/loaded-dice.ts';

describe('dice as people type and print them', () => {
  it.each([
    ['d20', 1, 20],
    ['3D6 + 1', 4, 19],
    ['  2 d 4\t-\n1 ', 1, 7],
    ['2d4−1', 1, 7],
    ['2d4–1', 1, 7],
    ['1d6\u00a0+\u00a02', 3, 8],
    ['d%', 1, 100],
    ['d00', 1, 100],
    ['3d6x10', 30, 180],
    ['3d6 * 10', 30, 180],
    ['1d6 × 1,000', 1000, 6000],
    ['1d6 + 2 × 3', 7, 12],
    ['(1d6 + 2) × 3', 9, 24],
    ['(2d4−1)/2', 0, 3],
    ['1d6 ÷ 2', 0, 3],
    ['10 - 2 - 3', 5, 5],
    ['d20 + -1', 0, 19],
    ['+2', 2, 2],
    ['-3', -3, -3],
  ])('%j runs from %i to %i', (dice, least, most) => {
    expect([roll(dice, lowest), roll(dice, highest)]).toEqual([least, most]);
  });

  it.each([
    ['4d6kh3', 13],
    ['4d6k3', 13],
    ['4d6dl1', 13],
    ['4d6dl', 13],
    ['4d6kh', 6],
    ['4d6kl2', 3],
    ['4d6dh1', 8],
  ])('%s falling 2, 6, 1, 5 makes %i', (dice, total) => {
    expect(roll(dice, loadedDice(2, 6, 1, 5))).toBe(total);
  });

  it('shows its working in the order written, with the dropped die marked', () => {
    const working: Working[] = [];
    expect(evaluate(parseDice('(2d6kh1 + 1) × 10'), loadedDice(2, 5), working)).toBe(60);
    const faces = [
      { face: 2, kept: false },
      { face: 5, kept: true },
    ];
    expect(working).toMatchObject(['(', { faces }, '+', '1', ')', '×', '10']);
  });

  it('accepts a plain number in content, and says what is wrong with bad dice', () => {
    expect(diceSchema.parse(4)).toBe('4');
    expect(diceSchema.safeParse('2d').error?.issues[0]?.message).toContain('“2d” is not dice');
  });
});

describe('dice that are refused', () => {
  const nested = (depth: number) => `${'('.repeat(depth)}d6${')'.repeat(depth)}`;

  it.each([
    ['', 'it ends where'],
    ['2d6+', 'it ends where'],
    ['fireball', '“fireball” is not dice'],
    ['1.5d6', '“.5d6” is not dice'],
    ['-1d4', '“1d4” has a sign'],
    ['(1d6', 'never closed'],
    ['0d6', 'at least one die'],
    ['1d0', 'one to a million sides'],
    ['d1000001', 'one to a million sides'],
    ['1001d6', '1,000 dice'],
    ['600d6 + 401d6', '1,000 dice'],
    ['1000001', 'up to a million'],
    ['2d6kh3', 'keep from 1 to 2'],
    ['2d6dl2', 'keep from 1 to 2'],
    ['d6/0', 'above zero'],
    ['d6/-2', 'above zero'],
    ['6/d6', 'above zero'],
    ['d1000000 × 1000000 × 1000000', 'too large'],
    [nested(11), '10 deep'],
    ['1+'.repeat(100).concat('1'), '200 characters'],
  ])('%j: %s', (dice, reason) => {
    expect(() => parseDice(dice)).toThrow(reason);
  });

  it('stops at the limits, not before them', () => {
    expect(roll('1000d1000000 + 1,000,000', highest)).toBe(1_001_000_000);
    expect(roll(nested(10), highest)).toBe(6);
  });
});

describe('any dice', () => {
  it('NdS+M stays within its bounds, and rolls the same whether or not it shows its working', () => {
    const parts = [fc.integer({ min: 1, max: 50 }), fc.integer({ min: 1, max: 100 }), fc.nat(20), fc.string()] as const;
    fc.assert(
      fc.property(...parts, (count, sides, bonus, seed) => {
        const dice = `${count}d${sides}+${bonus}`;
        const total = roll(dice, freshStream(seed, 'free'));
        expect(total).toBeGreaterThanOrEqual(count + bonus);
        expect(total).toBeLessThanOrEqual(count * sides + bonus);
        expect(evaluate(parseDice(dice), freshStream(seed, 'free'), [])).toBe(total);
      }),
      { seed: 1 },
    );
  });

  it('any text gives an exact whole number or a DiceError', () => {
    const unit = fc.constantFrom('d', '6', '1', '0', '999999', '%', 'kh', 'dl', ...'+-×/() ,é');
    fc.assert(
      fc.property(fc.string({ unit }), (text) => {
        try {
          return Number.isSafeInteger(roll(text, highest));
        } catch (error) {
          return error instanceof DiceError;
        }
      }),
      { seed: 1, numRuns: 3000 },
    );
  });
});
