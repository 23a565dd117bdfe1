import { describe, expect, it } from 'vitest';
import { COMMANDS } from '../../commands/kit/registry.ts';
import { playNonsense, Tally } from '../fuzz/nonsense.ts';
import { SECRETS } from '../secrets/secrets.ts';
import { playTwins } from '../secrets/twins.ts';

/** `SOAK_FROM=100 SOAK_SEEDS=100 npm run soak` plays the second fifth of the million. */
const FIRST = Number(process.env.SOAK_FROM ?? 0);
const SEEDS = Number(process.env.SOAK_SEEDS ?? 500);
const COMMANDS_A_SEED = 2000;
const WHOLE_EVERY = 50;

const seeds = (count: number) => Array.from({ length: count }, (_, index) => FIRST + index);

/** It needs a channel that has been deleted, and the player keeps to one that is there. */
const OUT_OF_REACH = ['game attach'];

describe.runIf(process.env.SOAK)('random commands', { timeout: 1_200_000 }, () => {
  const tally = new Tally();

  it.each(seeds(SEEDS))('are survived on seed %i', async (seed) => {
    const whole = seed % WHOLE_EVERY === 0;
    expect(await playNonsense({ seed, commands: COMMANDS_A_SEED, whole, restartEvery: 500 }, tally)).toEqual([]);
  });

  it.runIf(SEEDS >= 500)('get every command accepted', () => {
    console.log([...tally].map(([name, count]) => `${name} ${count}`).join(', '));
    expect(
      [...COMMANDS.keys()].filter((name) => !tally.of(`accepted ${name}`) && !OUT_OF_REACH.includes(name)),
    ).toEqual([]);
  });

  it.each(SECRETS)('never give away $name', async (secret) => {
    let near = 0;
    for (const seed of seeds(12)) {
      const findings = await playTwins(secret, seed, 150);
      expect(findings.leak?.seen[0], JSON.stringify([seed, findings.leak?.move])).toEqual(findings.leak?.seen[1]);
      near += findings.near;
    }
    expect(near).toBeGreaterThanOrEqual(12);
  });
});
