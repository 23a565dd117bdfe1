import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { REPORT_CPU, spellFile } from './codex.ts';
import { DELVEPOST } from './executable.ts';
import { atMost, duration, type Row } from './row.ts';

const PAGES = 3000;

/** Needs a build, since the site is made through the executable. */
export async function benchSite(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), 'delvepost-site-'));
  try {
    const content = join(folder, 'spells');
    mkdirSync(content);
    for (let number = 0; number < PAGES; number += 1)
      writeFileSync(join(content, `spell-${number}.md`), spellFile(number));
    const command = ['--import', REPORT_CPU, ...DELVEPOST, 'site', join(folder, 'out'), '--content', content];
    const start = performance.now();
    const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
    const time = performance.now() - start;
    const built = Number(/^Built (\d+) pages/.exec(stdout)?.[1]);
    if (!(built > PAGES)) throw new Error(`The site was not built:\n${stderr}`);
    return [
      atMost(`Build a site from 3,000 spells and the catalogue (${built} pages)`, time, 20_000),
      { work: 'The same: CPU time, all threads', measured: duration(Number(stderr.trim().split('\n').at(-1)) / 1000) },
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
