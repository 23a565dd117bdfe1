import { expect, test } from 'vitest';
import { type Batch, fuzz } from './parsers/run.ts';

/** Inputs for each parser: in `npm test`, and in `npm run soak`. */
const COUNTS: Record<Batch['parser'], [number, number]> = {
  dice: [200, 50_000],
  'custom ids': [50, 10_000],
  searches: [5, 500],
  'stat lines': [40, 4000],
  'play scripts': [40, 5000],
  'NPC scripts': [15, 1500],
  entries: [20, 3000],
  'rules blocks': [20, 3000],
  zips: [10, 1000],
  maps: [15, 1500],
  adventures: [1, 150],
  Watabou: [10, 1500],
  donjon: [10, 1500],
  osrlib: [10, 1500],
  imports: [5, 800],
  verifying: [3, 400],
};

const { SOAK, FUZZ_ONLY } = process.env;

/** `FUZZ_ONLY="maps 35" FUZZ_SAVE=input.txt npm run soak -- -t parser` reads one input of the soak again, and keeps it. */
const [, only, index] = /^(.+) (\d+)$/.exec(FUZZ_ONLY ?? '') ?? [];

const batches = Object.entries(COUNTS)
  .filter(([parser]) => !only || parser === only)
  .map(([parser, [quick, full]]) => ({
    parser: parser as Batch['parser'],
    ...(only ? { from: Number(index), to: Number(index) + 1 } : { from: -1, to: SOAK ? full : quick }),
    sizes: SOAK ? [60, 3000, 3000, 20_000, 45_000, 300_000] : [60, 3000],
  }));

test('every parser gives a result or names the fault, within its time and memory', {
  timeout: SOAK ? 0 : 240_000,
}, async () => {
  const { tally, failures } = await fuzz(batches);
  if (SOAK) console.table(tally);
  expect(failures).toEqual([]);
});
