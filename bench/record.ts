import { readFileSync, writeFileSync } from 'node:fs';
import { packagePath } from '../src/package-root.ts';
import type { Row } from './row.ts';

export const RESULTS_HEAD = '| Name | Work | Measured | Target | Result |\n|---|---|---|---|---|';
const DETAILS_HEAD = '| Work | Small | Ten times | Ratio | Longest hold |\n|---|---|---|---|---|';

const tableLine = (cells: string[]): string => `| ${cells.join(' | ')} |`;

export function resultLines(name: string, rows: Row[]): string[] {
  return rows
    .filter(({ detail }) => !detail)
    .map(({ work, measured, target = '', met }) =>
      tableLine([`\`${name}\``, work, measured, target, met === undefined ? '' : met ? 'met' : '**missed**']),
    );
}

export function detailTable(rows: Row[]): string | undefined {
  const lines = rows.flatMap(({ work, detail }) => (detail ? tableLine([work, ...detail]) : []));
  return lines.length > 0 ? [DETAILS_HEAD, ...lines].join('\n') : undefined;
}

function rewrite(page: string, heading: string, change: (body: string) => string): void {
  const path = packagePath('docs', page);
  const section = new RegExp(`(?<=^## ${heading}\\n\\n).*?(?=\\n\\n## |\\n$(?!.))`, 'ms');
  const text = readFileSync(path, 'utf8');
  if (!section.test(text)) throw new Error(`docs/${page} has no section “${heading}”.`);
  writeFileSync(path, text.replace(section, change));
}

/** Rewrites the rows of the benchmarks that were measured. Those of the rest of `all` stay, in that order. */
export function record(machine: string, all: string[], measured: ReadonlyMap<string, Row[]>): void {
  rewrite('performance.md', 'Results', (body) => {
    const old = body.split('\n');
    const lines = all.flatMap((name) => {
      const rows = measured.get(name);
      return rows ? resultLines(name, rows) : old.filter((line) => line.startsWith(`| \`${name}\` |`));
    });
    return [measured.size < all.length ? old[0] : machine, '', RESULTS_HEAD, ...lines].join('\n');
  });
  for (const [name, rows] of measured) {
    const table = detailTable(rows);
    if (table) rewrite('timings.md', `\`${name}\``, () => `${machine}\n\n${table}`);
  }
}
