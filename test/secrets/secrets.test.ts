import { describe, expect, it } from 'vitest';
import { SECRETS } from './secrets.ts';
import { playTwins } from './twins.ts';

const COMMANDS = 12;
const NEAR_AT_LEAST = 2;

// Each secret starts on a seed of its own, so that between them they meet a referee, proposals and the other rules.
describe('players cannot tell two games apart by', () => {
  it.each(SECRETS.map((secret, seed) => ({ ...secret, seed })))('$name', async ({ seed: first, ...secret }) => {
    let near = 0;
    for (let seed = first; seed < first + 8 && near < NEAR_AT_LEAST; seed++) {
      const findings = await playTwins(secret, seed, COMMANDS);
      expect(findings.leak?.seen[0], JSON.stringify([seed, findings.leak?.move])).toEqual(findings.leak?.seen[1]);
      near += findings.near;
    }
    expect(near).toBeGreaterThanOrEqual(NEAR_AT_LEAST);
  });
});
