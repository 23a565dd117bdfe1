import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import seedrandom from 'seedrandom';
import { loadCatalogue } from '../src/codex/load.ts';
import { suggest } from '../src/codex/search.ts';
import { everything } from '../src/codex/search-filters.ts';
import { type Catalogue, catalogueOf } from '../src/rules/catalogue/catalogue.ts';
import { DELVEPOST } from './executable.ts';
import { atMost, duration, percentile, type Row, timed } from './row.ts';

const random = seedrandom('codex');
const below = (limit: number): number => Math.floor(random() * limit);
const pick = <Item>(items: readonly Item[]): Item => items[below(items.length)] as Item;

const SYLLABLES = 'ar bel cor dun eth fal gor hal ith kor lum mor nar oth pel quar ris sul tor vex wyn zar'.split(' ');
const word = (): string => Array.from({ length: 2 + below(2) }, () => pick(SYLLABLES)).join('');
const name = (): string => Array.from({ length: 1 + below(3) }, word).join(' ');

/** Needs a build, since the folder is queried through the executable. */
export async function benchCodex(): Promise<Row[]> {
  return [...autocomplete(await loadCatalogue()), ...spellFolder()];
}

function autocomplete(shipped: Catalogue): Row[] {
  const spells = Array.from({ length: 5000 - everything(shipped).length }, (_, number) => ({
    ...pick(shipped.spells.all),
    id: `spell-${number}`,
    name: name(),
  }));
  const catalogue = catalogueOf({ spells }, shipped);
  const names = everything(catalogue).map(({ entry }) => entry.name);
  const first = timed(() => suggest(catalogue, 'a'));
  const before = process.cpuUsage();
  const times = Array.from({ length: 2000 }, (_, number) => {
    const whole = pick(names);
    const typed = whole.slice(0, 1 + below(whole.length));
    const at = below(typed.length);
    const query = number % 2 ? typed : `${typed.slice(0, at)}x${typed.slice(at + 1)}`;
    return timed(() => suggest(catalogue, query));
  });
  const { user, system } = process.cpuUsage(before);
  return [
    atMost('Autocomplete over 5,000 entries, half with a typo: p99', percentile(times, 0.99), 20),
    { work: 'The same: mean CPU time', measured: duration((user + system) / 1000 / times.length) },
    atMost('The first of them, which builds the index', first, 100),
  ];
}

/** Makes a process end its standard error with the microseconds of CPU time that it used. */
export const REPORT_CPU =
  'data:text/javascript,process.on("exit", () => console.error(process.cpuUsage().user + process.cpuUsage().system))';

function spellFolder(): Row[] {
  const folder = mkdtempSync(join(tmpdir(), 'delvepost-spells-'));
  try {
    for (let number = 0; number < 3000; number += 1)
      writeFileSync(join(folder, `spell-${number}.md`), spellFile(number));
    const query = ['codex', 'spells', '--content', folder, '--level', '4', '--json'];
    const command = ['--import', REPORT_CPU, ...DELVEPOST, ...query];
    const start = performance.now();
    const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8', maxBuffer: 2 ** 26 });
    const time = performance.now() - start;
    if (JSON.parse(stdout).length !== 500) throw new Error('A sixth of the spells should be of level 4.');
    return [
      atMost('Query a folder of 3,000 spells from the command line', time, 3000),
      { work: 'The same: CPU time, all threads', measured: duration(Number(stderr.trim().split('\n').at(-1)) / 1000) },
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** About 1.5 KB, with emphasis and a link in its text. */
export function spellFile(number: number): string {
  const paragraph = (): string => `${Array.from({ length: 25 }, name).join(' ')} *${word()}* [${word()}](spell-0.md).`;
  const fields = ['Casting Time', 'Range', 'Components', 'Duration'].map((label) => `- **${label}:** ${name()}`);
  const text = [paragraph(), paragraph(), `***At Higher Levels.*** ${paragraph()}`].join('\r\n\r\n');
  return [
    `#### ${name()}`,
    `*${4 + (number % 6)}th-level evocation* (Sorcerer,Wizard)`,
    '___',
    ...fields,
    '---',
    text,
  ].join('\r\n');
}
