import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { resolve } from 'node:path';
import { Command } from 'commander';
import { packagePath } from '../src/package-root.ts';
import { BENCHES } from './benches.ts';
import { STRIP_TYPES } from './executable.ts';
import { detailTable, RESULTS_HEAD, record, resultLines } from './record.ts';
import type { Row } from './row.ts';

const ALL = Object.keys(BENCHES);

const program = new Command('npm run bench --')
  .argument('[names...]', `any of ${ALL.join(', ')}; all of them by default`)
  .option('--profile <dir>', 'write a CPU profile of each process there')
  .option('--source', 'run the executable from its source, not from the build')
  .option('--write', 'rewrite the rows of these benchmarks in docs/performance.md and docs/timings.md')
  .parse();
const { profile, source, write } = program.opts<{ profile?: string; source?: true; write?: true }>();
const names = program.args.length > 0 ? program.args : ALL;
const unknown = names.find((name) => !ALL.includes(name));
if (unknown) program.error(`There is no benchmark “${unknown}”. Choose from: ${ALL.join(', ')}.`, { exitCode: 2 });
if (write && (profile || source))
  program.error('--write records a plain run, so it takes neither --profile nor --source.', { exitCode: 2 });

/** In a process of its own, so that none is warmed up or slowed down by another. Gives nothing if it fails. */
async function measure(name: string): Promise<Row[] | undefined> {
  const profiling = profile ? ['--cpu-prof', `--cpu-prof-dir=${resolve(profile)}`] : [];
  const worker = fork(packagePath('bench/worker.ts'), [name], {
    execArgv: [...STRIP_TYPES, ...profiling],
    env: { ...process.env, BENCH_SOURCE: source && '1' },
  });
  let rows: Row[] | undefined;
  worker.on('message', (sent: Row[]) => {
    rows = sent;
  });
  const [code] = await once(worker, 'close');
  return code === 0 ? rows : undefined;
}

const cores = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, ${process.platform}`;
const machine = `${cores}, Node ${process.versions.node}, load average ${loadavg()[0]?.toFixed(1)} at the start.`;
console.log(`${machine}\n\n${RESULTS_HEAD}`);
const measured = new Map<string, Row[]>();
for (const name of names) {
  const rows = await measure(name);
  console.log(resultLines(name, rows ?? [{ work: name, measured: 'failed to run', met: false }]).join('\n'));
  if (rows) measured.set(name, rows);
  else process.exitCode = 1;
}
for (const table of [...measured.values()].flatMap((rows) => detailTable(rows) ?? [])) console.log(`\n${table}`);
if (write) record(machine, ALL, measured);
