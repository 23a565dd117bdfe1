import { execFileSync } from 'node:child_process';
import { DELVEPOST, startProcess, stopProcess } from './executable.ts';
import { atMost, duration, median, type Row, timed } from './row.ts';
import { withScratch } from './scratch.ts';

const RUNS = 5;
const COMMAND_LINES = ['--help', 'codex monsters --json', 'simulate troll'];

function runTime(words: string[], cwd: string): string {
  const once = () => execFileSync(process.execPath, words, { cwd, env: {}, stdio: ['ignore', 'ignore', 'inherit'] });
  return duration(median(Array.from({ length: RUNS }, () => timed(once))));
}

export function benchStart(): Promise<Row[]> {
  return withScratch(async (discord, folder) => {
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      const start = performance.now();
      const bot = await startProcess(discord, folder);
      times.push(performance.now() - start);
      await stopProcess(bot);
    }
    return [
      atMost('Process start to ready', median(times), 1500),
      { work: 'Node doing nothing, as a floor', measured: runTime(['--eval', ''], folder) },
      ...COMMAND_LINES.map((line) => ({
        work: `\`delvepost ${line}\``,
        measured: runTime([...DELVEPOST, ...line.split(' ')], folder),
      })),
    ];
  });
}
