import { existsSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { expect, it } from 'vitest';
import { findFiles } from '../../src/codex/files.ts';
import { packagePath } from '../../src/package-root.ts';

const SRD = packagePath('../shared/reference/srd');
const RUN = 12;

const present = existsSync(SRD);
if (!present) console.warn('Skipping the check of prose: ../shared/reference is absent.');

/** Every run of words in a file, leaving out its tables and code, which hold figures. */
function runsIn(path: string) {
  const prose = readFileSync(path, 'utf8')
    .replace(/^```[\s\S]*?^```/gm, '')
    .replace(/\]\([^)]*\)/g, '')
    .replace(/^\|.*/gm, '');
  const words =
    prose
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.slice(RUN - 1).map((_, start) => words.slice(start, start + RUN).join(' '));
}

it.skipIf(!present)(`shares no run of ${RUN} words of prose with the SRD`, () => {
  const theirs = new Set(findFiles(SRD).flatMap(({ path }) => runsIn(path)));
  const ours = ['content', 'docs'].flatMap((folder) => findFiles(packagePath(folder)));
  const shared = ours.flatMap(({ path }) => {
    const run = runsIn(path).find((one) => theirs.has(one));
    return run ? `${relative(packagePath(), path)}: ${run}` : [];
  });
  expect(theirs.size).toBeGreaterThan(10_000);
  expect(shared).toEqual([]);
});
