// Reads the inputs that the job names, and reports on each before and after, so that a hang or a crash names its input.
import { readFileSync, writeFileSync } from 'node:fs';
import { InputError } from '../../../src/input-error.ts';
import { Luck, misshapen, mutated, mutatedJson, SHAPE_COUNT } from './damage.ts';
import { PARSERS, type Parser } from './parsers.ts';
import type { Batch, Report } from './run.ts';

/** What the runtime says of a bug, which tells a user nothing about their file. */
const NO_CAUSE =
  /Cannot (read propert|convert|destructure)|is not (a function|iterable)|call stack|Invalid (array|string) length|\[object |\bundefined\b(?<!received undefined)|\bNaN\b/;

/** One input in five is a shape, and they take their turns. The rest are mutations. */
function inputOf({ kind }: Parser, samples: string[], { parser, sizes }: Batch, index: number): string {
  const luck = new Luck(`${parser} ${index}`);
  const sample = luck.pick(samples);
  if (index % 5 === 0)
    return misshapen(sample, luck, (index / 5) * 7 + luck.below(SHAPE_COUNT), luck.pick(sizes), kind === 'json');
  return kind === 'json' && index % 5 > 1 ? mutatedJson(sample, luck) : mutated(sample, luck, luck.pick(samples));
}

function outcomeOf({ read }: Parser, input: string): Pick<Report, 'outcome' | 'problem'> {
  try {
    read(input);
    return { outcome: 'read' };
  } catch (error) {
    if (!(error instanceof InputError)) return { outcome: 'failed', problem: (error as Error).stack?.slice(0, 900) };
    const typed = (words = '') => input.toLowerCase().includes(words.toLowerCase());
    const vague = error.message.split('\n').find((line) => !typed(NO_CAUSE.exec(line)?.[0]));
    if (vague || !error.message) return { outcome: 'failed', problem: `It names no cause: ${vague?.slice(0, 300)}` };
    return { outcome: 'refused' };
  }
}

/** Resolves once the line has left this process, which the next input may hang. */
const report = (line: Report) => new Promise((sent) => process.stdout.write(`${JSON.stringify(line)}\n`, sent));

for (const batch of JSON.parse(process.argv[2]) as Batch[]) {
  const parser: Parser = PARSERS[batch.parser];
  const samples = batch.files?.map((file) => readFileSync(file, 'utf8')) ?? parser.samples();
  for (let index = batch.from; index < batch.to; index++) {
    // Before the first, a sample as it is: mutations of one that is refused anyway would prove little.
    const input = index < 0 ? samples[0] : inputOf(parser, samples, batch, index);
    if (process.env.FUZZ_SAVE) writeFileSync(process.env.FUZZ_SAVE, input, parser.kind === 'zip' ? 'latin1' : 'utf8');
    await report({ parser: batch.parser, index });
    const before = process.cpuUsage();
    const outcome = outcomeOf(parser, input);
    const { user, system } = process.cpuUsage(before);
    await report({ parser: batch.parser, index, ...outcome, ms: Math.round((user + system) / 1000) });
  }
}
