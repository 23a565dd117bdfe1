import { expect, it } from 'vitest';
import { excessesOf } from '../../src/codex/homebrew/limits.ts';
import { everything } from '../../src/codex/search-filters.ts';
import { catalogue } from '../support/catalogue.ts';

it('leaves room for anything like a shipped entry', () => {
  const excesses = everything(catalogue).flatMap((found) =>
    excessesOf(found).map((excess) => `${found.entry.id}: ${excess}`),
  );
  expect(excesses).toEqual([]);
});
