import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { resolve } from 'node:path';
import { Command } from 'commander';
import { packagePath } from '../src/package-root.ts';
import { BENCHES } from './benches.ts';
import { STRIP_TYPES } from './executable.ts';
import type { Row } from './row.ts';

const ALL = Object.keys(BENCHES);
const DOC = packagePath('docs/performance.md');

const program = new Command('npm run bench --')
  .argument('[names...]', `any of ${ALL.join(', ')}; all of them by default`)
  .option('--profile <dir>', 'write a CPU profile of each process there')
  .option('--source', 'run the executable from its source, not from the build')
  .option('--write', 'put the results of a full run in docs/performance.md')
  .parse();
const { profile, source, write } = program.opts<{ profile?: string; source?: true; write?: true }>();
const names = program.args.length > 0 ? program.args : ALL;
const unknown = names.find((name) => !ALL.includes(name));
if (unknown) program.error(`There is no benchmark “${unknown}”. Choose from: ${ALL.join(', ')}.`, { exitCode: 2 });
if (write && (program.args.length > 0 || profile || source))
  program.error('--write records a plain run of every benchmark, so it takes nothing else.', { exitCode: 2 });

/** In a process of its own, so that none is warmed up or slowed down by another. */
async function measure(name: string): Promise<Row[]> {
  const profiling = profile ? ['--cpu-prof', `--cpu-prof-dir=${resolve(profile)}`] : [];
  const worker = fork(packagePath('bench/worker.ts'), [name], {
    execArgv: [...STRIP_TYPES, ...profiling],
    env: { ...process.env, BENCH_SOURCE: source && '1' },
  });
  let rows: Row[] = [{ work: name, measured: 'failed to run', met: false }];
  worker.on('message', (sent: Row[]) => {
    rows = sent;
  });
  const [code] = await once(worker, 'close');
  if (code !== 0) process.exitCode = 1;
  return rows;
}

const lines: string[] = [];
function print(line: string): void {
  lines.push(line);
  console.log(line);
}

const machine = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, ${process.platform}`;
print(`${machine}, Node ${process.versions.node}, load average ${loadavg()[0]?.toFixed(1)} at the start.\n`);
print('| Name | Work | Measured | Target | Result |\n|---|---|---|---|---|');
for (const name of names) {
  for (const { work, measured, target = '', met } of await measure(name)) {
    print(
      `| ${[`\`${name}\``, work, measured, target, met === undefined ? '' : met ? 'met' : '**missed**'].join(' | ')} |`,
    );
  }
}
if (write && !process.exitCode) {
  const results = /(?<=^## Results\n\n).*?(?=\n\n## )/ms;
  writeFileSync(DOC, readFileSync(DOC, 'utf8').replace(results, lines.join('\n')));
}
