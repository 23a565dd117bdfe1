import { expect } from 'vitest';

/** The normal deviate that fair dice exceed one time in a thousand. */
const ONE_IN_A_THOUSAND = 3.0902;

/** Wilson and Hilferty's approximation, which errs high by at most 3%. */
function criticalValue(freedom: number): number {
  const variance = 2 / (9 * freedom);
  return freedom * (1 - variance + ONE_IN_A_THOUSAND * Math.sqrt(variance)) ** 3;
}

/** Pearson's test at p = 0.001. `odds` weighs every possible outcome, in any unit; no other may turn up. */
export function expectOdds(outcomes: readonly (string | number)[], odds: Record<string, number>): void {
  const seen = new Map<string, number>();
  for (const outcome of outcomes.map(String)) seen.set(outcome, (seen.get(outcome) ?? 0) + 1);
  const impossible = [...seen.keys()].filter((outcome) => !odds[outcome]);
  expect(impossible, 'outcomes that should never turn up').toEqual([]);

  const weights = Object.entries(odds).filter(([, weight]) => weight > 0);
  const total = weights.reduce((sum, [, weight]) => sum + weight, 0);
  let statistic = 0;
  for (const [outcome, weight] of weights) {
    const expected = (outcomes.length * weight) / total;
    expect(expected, `the sample is too small to judge “${outcome}”`).toBeGreaterThanOrEqual(5);
    statistic += ((seen.get(outcome) ?? 0) - expected) ** 2 / expected;
  }
  expect(statistic, `chi-square of ${JSON.stringify([...seen])}`).toBeLessThan(criticalValue(weights.length - 1));
}
