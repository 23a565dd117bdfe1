import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import seedrandom from 'seedrandom';
import { loadCatalogue } from '../src/codex/load.ts';
import { suggest } from '../src/codex/search.ts';
import { everything } from '../src/codex/search-filters.ts';
import { packagePath } from '../src/package-root.ts';
import { type Catalogue, catalogueOf } from '../src/rules/catalogue/catalogue.ts';

interface Row {
  work: string;
  measured: string;
  target: string;
  met: boolean;
}

const random = seedrandom('codex');
const below = (limit: number): number => Math.floor(random() * limit);
const pick = <Item>(items: readonly Item[]): Item => items[below(items.length)] as Item;

const SYLLABLES = 'ar bel cor dun eth fal gor hal ith kor lum mor nar oth pel quar ris sul tor vex wyn zar'.split(' ');
const word = (): string => Array.from({ length: 2 + below(2) }, () => pick(SYLLABLES)).join('');
const name = (): string => Array.from({ length: 1 + below(3) }, word).join(' ');

/** Needs a build, since the folder is queried through the executable. */
export async function benchCodex(): Promise<Row[]> {
  return [...autocomplete(await loadCatalogue()), spellFolder()];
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
  const times = Array.from({ length: 2000 }, (_, number) => {
    const whole = pick(names);
    const typed = whole.slice(0, 1 + below(whole.length));
    const at = below(typed.length);
    const query = number % 2 ? typed : `${typed.slice(0, at)}x${typed.slice(at + 1)}`;
    return timed(() => suggest(catalogue, query));
  }).sort((a, b) => a - b);
  const p99 = times[Math.floor(times.length * 0.99)] ?? Number.NaN;
  return [
    {
      work: 'Autocomplete over 5,000 entries, half with a typo',
      measured: `p99 ${p99.toFixed(1)} ms`,
      target: 'p99 ≤ 20 ms',
      met: p99 <= 20,
    },
    {
      work: 'The first of them, which builds the index',
      measured: `${first.toFixed(0)} ms`,
      target: '≤ 100 ms',
      met: first <= 100,
    },
  ];
}

function spellFolder(): Row {
  const folder = mkdtempSync(join(tmpdir(), 'delvepost-spells-'));
  try {
    for (let number = 0; number < 3000; number += 1)
      writeFileSync(join(folder, `spell-${number}.md`), spellFile(number));
    const command = [
      packagePath('dist/src/cli/main.js'),
      'codex',
      'spells',
      '--content',
      folder,
      '--level',
      '4',
      '--json',
    ];
    let output = '';
    const time = timed(() => {
      output = execFileSync(process.execPath, command, { encoding: 'utf8', maxBuffer: 2 ** 26 });
    });
    if (JSON.parse(output).length !== 500) throw new Error('A sixth of the spells should be of level 4.');
    return {
      work: 'Query a folder of 3,000 spells from the command line',
      measured: `${(time / 1000).toFixed(2)} s`,
      target: '< 3 s',
      met: time < 3000,
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** About 1.5 KB, with emphasis and a link in its text. */
function spellFile(number: number): string {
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

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}
