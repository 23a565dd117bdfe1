import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import type { PARSERS } from './parsers.ts';

/** For one input. Time is the processor's, so a busy machine fails nothing; one that hangs is stopped by the wall clock. */
const CAP = { ms: 5000, wallMs: 60_000, megabytes: 512 };

export interface Batch {
  parser: keyof typeof PARSERS;
  /** Input -1 is a sample, unchanged. */
  from: number;
  to: number;
  /** The lengths that shapes come in. */
  sizes: number[];
  /** Samples to use in place of its own. */
  files?: string[];
}

/** One with no outcome says that the input is about to be read. */
export interface Report {
  parser: Batch['parser'];
  index: number;
  outcome?: 'read' | 'refused' | 'failed';
  problem?: string;
  ms?: number;
}

export interface Findings {
  tally: Record<string, { read: number; refused: number; failed: number; slowest: number; ms: number }>;
  failures: string[];
}

function note({ tally, failures }: Findings, { parser, index, outcome = 'failed', problem, ms = 0 }: Report): void {
  const slow = ms > CAP.ms && `It took ${ms} ms.`;
  const failure = problem ?? (slow || (index < 0 && outcome !== 'read' && 'The sample itself is refused.'));
  tally[parser] ??= { read: 0, refused: 0, failed: 0, slowest: index, ms };
  tally[parser][failure ? 'failed' : outcome]++;
  if (ms > tally[parser].ms) Object.assign(tally[parser], { slowest: index, ms });
  if (failure) failures.push(`${parser} ${index}: ${failure}`);
}

/** Reads the batches in a process of their own, and goes on in another after any input that brings it down. */
export async function fuzz(batches: Batch[], findings: Findings = { tally: {}, failures: [] }): Promise<Findings> {
  const script = fileURLToPath(new URL('child.ts', import.meta.url));
  const child = spawn(process.execPath, [
    `--max-old-space-size=${CAP.megabytes}`,
    '--import',
    'tsx',
    script,
    JSON.stringify(batches),
  ]);
  const [errors, closed] = [text(child.stderr), once(child, 'close')];
  let reading: Report | undefined;
  let watchdog: NodeJS.Timeout | undefined;
  for await (const line of createInterface(child.stdout)) {
    const report: Report = JSON.parse(line);
    clearTimeout(watchdog);
    reading = report.outcome ? undefined : report;
    if (reading) watchdog = setTimeout(() => child.kill('SIGKILL'), CAP.wallMs);
    else note(findings, report);
  }
  clearTimeout(watchdog);
  const [code] = await closed;
  if (code === 0) return findings;
  if (!reading) throw new Error(`The fuzzer itself failed:\n${await errors}`);

  const { parser, index } = reading;
  note(findings, { parser, index, problem: child.killed ? 'It hung.' : 'It ran out of memory, or crashed.' });
  const [current, ...later] = batches.slice(batches.findIndex((batch) => batch.parser === parser));
  return fuzz([{ ...current, from: index + 1 }, ...later], findings);
}
