import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fuzz } from '../fuzz/parsers/run.ts';
import { SAMPLES, sampleNames } from './support.ts';

test.skipIf(!existsSync(SAMPLES))('damaged copies of real exports give a result or name the fault', async () => {
  const batches = (['Watabou', 'donjon', 'osrlib'] as const).map((parser) => ({
    parser,
    from: -1,
    to: 40,
    sizes: [3000],
    files: sampleNames(parser.toLowerCase()).map((name) => `${SAMPLES}/${name}`),
  }));
  expect((await fuzz(batches)).failures).toEqual([]);
});
